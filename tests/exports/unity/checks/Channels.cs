// Time, sound, vibration, signals and named values.
using System;
using System.Linq;
using Feelsmith;
using UnityEngine;
using UnityEngine.InputSystem;

static partial class Check
{
    /// <summary>Seconds that the game's scripts see pass.</summary>
    static float GameSeconds(int frames)
    {
        float seconds = 0;
        var script = Make<Script>();
        script.OnUpdate = () => seconds += Time.deltaTime;
        Run(frames);
        script.enabled = false;
        return seconds;
    }

    [Check]
    static void AHitStopStopsTheGameAndGivesItsOwnScaleBack()
    {
        Begin();
        Time.timeScale = 0.5f;
        Make<Script>().OnUpdate = () => Expect(Time.timeScale == 0.5f, Time.timeScale);
        Feel.Play("freeze");
        Near(GameSeconds(60), 0.4f, 0.009f);
        Expect(Time.timeScale == 0.5f);
        world.slowsTime = false;
        Feel.Play("freeze");
        Near(GameSeconds(60), 0.5f);
    }

    [Check]
    static void SlowMotionIsNotReadBack()
    {
        Begin();
        Transform body = Make<Transform>();
        Feel.Play("slow");
        Feel.Play("pose", body);
        Near(GameSeconds(30), 0.25f, 0.01f);
        // A quarter of a second of the pose is left, and no more.
        Seen(13, () => Expect(body.position.y == 1));
        Seen(4, () => Expect(body.position.y == 0));
    }

    [Check]
    static void APauseThatBeginsInAHitStopHoldsAndEnds()
    {
        Begin();
        var script = Make<Script>();
        foreach (bool fromInput in new[] { false, true })
        {
            float before = -1;
            Action pause = () =>
            {
                before = Time.timeScale;
                Time.timeScale = 0;
                Player.Input = script.OnUpdate = null;
            };
            Feel.Play("freeze");
            Run(3);
            Player.Input = fromInput ? pause : null;
            script.OnUpdate = fromInput ? null : pause;
            Near(GameSeconds(120), 0);
            Time.timeScale = before;
            Run(1);
            Near(GameSeconds(60), 1);
        }
    }

    [Check]
    static void NothingSlidesWhileTheGameIsPaused()
    {
        Begin();
        Transform enemy = Make<Transform>();
        Feel.Play("knock", enemy, direction: Right);
        Run(3);
        Time.timeScale = 0;
        Run(1);
        Vector3 place = enemy.position;
        Run(60);
        Expect(enemy.position.Equals(place) && place.x < 1.9f && Time.timeScale == 0);
        Time.timeScale = 1;
        Run(30);
        Near(enemy.position, 2, 0, 0);
    }

    [Check]
    static void AHitStopOnOneObjectHoldsItsAnimator()
    {
        Begin();
        var animator = Make<Animator>();
        animator.speed = 2;
        animator.runtimeAnimatorController.Clips.Add(new AnimationClip { Curves = (root, time) => { } });
        Feel.Play("hold", animator);
        Run(3);
        Expect(Feel.TimeScaleOf(animator) == 0 && Feel.TimeScaleOf(world) == 1 && animator.speed == 2);
        Near(GameSeconds(57), 0.95f);
        Near(animator.Seconds, 1.6f, 0.04f);
    }

    [Check]
    static void ARecordersFramesSetTheClock()
    {
        Begin();
        Time.unscaledDeltaTime = 0.2f;
        Time.captureDeltaTime = 1 / 60f;
        Transform body = Make<Transform>();
        Feel.Play("pose", body);
        Seen(25, () => Expect(body.position.y == 1));
    }

    [Check]
    static void ALoopFollowsItsBusItsObjectAndItsPlay()
    {
        var group = new UnityEngine.Audio.AudioMixerGroup();
        Begin();
        world.GetComponent<FeelsmithSounds>().routes = new[] { new FeelsmithSounds.Route { bus = "world", output = group } };
        Transform engine = Make<Transform>(null, 100);
        Playing hum = Feel.Play("hum", engine);
        Run(3);
        AudioSource voice = All<AudioSource>().Single();
        var filter = voice.GetComponent<AudioLowPassFilter>();
        Expect(voice.loop && voice.volume == 0.25f && voice.panStereo == 1 && voice.outputAudioMixerGroup == group && !filter.enabled);
        engine.position = Right * -100;
        hum.Adjust(0.5f);
        Feel.Play("muffle");
        Run(3);
        Expect(voice.volume == 0.125f && voice.panStereo == -1 && filter.enabled && filter.cutoffFrequency == 312.5f);

        AudioListener.pause = true;
        Feel.Play("theme");
        Run(60);
        AudioListener.pause = false;
        Expect(voice.isPlaying && voice.clip.name.EndsWith("Laser") && !filter.enabled && hum.IsPlaying);
        hum.Stop();
        Run(30);
        Expect(!hum.IsPlaying && All<AudioSource>().Single(each => each.isPlaying).clip.name.EndsWith("Theme"));
    }

    [Check]
    static void AnIntroHandsOverToItsLoop()
    {
        Begin();
        Playing engine = Feel.Play("engine");
        Run(3);
        AudioSource intro = All<AudioSource>().Single(each => each.clip.Data == null), loop = All<AudioSource>().Single(each => each != intro);
        Expect(Math.Abs(intro.Ends - intro.Begins - 0.1) < 1e-9 && loop.Begins == intro.Ends && loop.loop && loop.pitch == 2);
        Expect(loop.clip.Data.First() == 1600 && loop.clip.Data.Last() == 3199);
        engine.Adjust(0.5f);
        Run(3);
        Expect(intro.volume == 0.25f && loop.volume == 0.25f);
        engine.Stop();
        Run(30);
        Expect(!intro.isPlaying && !loop.isPlaying);
    }

    [Check]
    static void PitchAndVolumeStopAtUnitysLimits()
    {
        Begin();
        for (int i = 0; i < 5; ++i)
        {
            Feel.Play("shriek");
            Run(30);
        }
        AudioSource voice = All<AudioSource>().Single();
        Expect(voice.pitch == 3 && voice.volume == 1 && AudioSource.Plays == 5);
    }

    [Check]
    static void MotorsAlwaysStop()
    {
        Begin();
        float told = 0;
        Feel.Vibrated += (low, high) => told = low;
        foreach (Action end in new Action[] { () => Run(60), () => Application.isFocused = false, () => world.enabled = false })
        {
            Application.isFocused = true;
            Feel.Play("rumble");
            Run(2);
            Expect(Gamepad.current.Low >= 0.8f && Gamepad.current.High == 0 && told == Gamepad.current.Low);
            end();
            Run(1);
            Expect(Gamepad.current.Low == 0 && told == 0);
        }
    }

    [Check]
    static void ASignalsHandlerMayDoAnything()
    {
        Begin();
        Transform enemy = Make<Transform>(), other = Make<Transform>();
        Action act = () => { throw new Exception("A fault of the game's."); };
        Feel.Signalled += (name, on, value) =>
        {
            Expect(name == "landed" && on == enemy.gameObject && value == 7);
            act();
        };
        Feel.Play("signal", enemy);
        Feel.Play("pose", other);
        Seen(1, () => Expect(other.position.y == 1));
        Said("A fault of the game's.");

        act = () =>
        {
            Feel.Play("die", enemy);
            UnityEngine.Object.Destroy(enemy.gameObject);
            world.enabled = false;
            world.enabled = true;
        };
        Feel.Play("signal", enemy);
        Feel.Play("signal", enemy);
        Run(1);
        Expect(enemy == null && Time.timeScale == 1);
    }

    [Check]
    static void NamedValuesAddToProperties()
    {
        Light sun = Make<Light>(), torch = Make<Light>();
        var material = new Material(new Shader("_Glow"));
        Transform enemy = Make<Transform>();
        float field = 10;
        Begin(true, "trial", made => made.bindings = new[] { new ValueBinding { name = "glow", target = sun.gameObject, property = "intensity" } });
        Feel.Bind("glow", material, "_Glow");
        Feel.Bind("glow", material, "_Glow");
        Feel.Bind("glow", torch, "intensity", of: torch);
        Feel.Bind("glow", enemy, () => field, value => field = value);
        Make<Script>().OnUpdate = () => sun.intensity += 1;
        Feel.Play("glow", enemy);
        Seen(5, () => Expect(sun.intensity == 8 && material["_Glow"].r == 4 && torch.intensity == 0 && field == 13 && Feel.ValueOf("glow", enemy) == 3));
        Feel.Play("glow", torch);
        Seen(1, () => Expect(torch.intensity == 3));
        UnityEngine.Object.Destroy(torch.gameObject);
        Run(54);
        Expect(sun.intensity == 60 && material["_Glow"].r == 1 && field == 10);
        Feel.Bind("glow", sun, "brightness");
        Said("no float property \"brightness\"");
    }
}
