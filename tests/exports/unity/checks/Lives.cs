// Objects, scenes and scripts that come and go, and mistakes.
using System;
using System.IO;
using System.Linq;
using System.Reflection;
using Feelsmith;
using UnityEngine;
using Object = UnityEngine.Object;

static partial class Check
{
    static bool IsGone(ulong native) { return Native.fs_step(native) == (int)Status.StaleHandle; }

    [Check]
    static void ADeathPlaysWhereTheDeadStood()
    {
        Begin();
        foreach (bool before in new[] { true, false })
        {
            SpriteRenderer enemy = MakeSprite(null, 4);
            Feel.Play("flash", enemy);
            Feel.Show("bars.health", enemy, 0.5f);
            Run(3);
            enemy.gameObject.SetActive(before);
            Feel.Play("die", enemy, 5);
            Object.Destroy(enemy.gameObject);
            Seen(2, () => Expect(WorldQuads().Count == 2 && WorldQuads().All(each => Math.Abs(MeshOf(each).Positions[0].x - 4) < 2) && All<SpriteRenderer>().Count == 0));
            Expect(!Feel.Play("die", enemy).IsPlaying && AudioSource.Plays == (before ? 1 : 2));
            Run(200);
        }
    }

    [Check]
    static void APooledObjectComesBackAtRest()
    {
        Begin(true, "trial", made => made.capacity = 1);
        SpriteRenderer enemy = MakeSprite();
        for (int round = 0; round < 3; ++round)
        {
            foreach (string cue in new[] { "pose", "tint", "knock" })
                Feel.Play(cue, enemy);
            Feel.Show("bars.health", enemy, 0.5f);
            Seen(3, () => Expect(enemy.transform.position.y == 1));
            enemy.gameObject.SetActive(false);
            enemy.transform.position = Right;
            enemy.gameObject.SetActive(true);
            Seen(3, () => Expect(enemy.transform.position.Equals(Right) && enemy.transform.localScale.Equals(Vector3.one) && enemy.color.Equals(Color.white) && QuadCount() == 0));
        }
        Expect(!Feel.Play("pose", MakeSprite()).IsPlaying);
        Said("capacity of 1");
    }

    [Check]
    static void ARecompileInMidEffectLeaksNothing()
    {
        Begin();
        SpriteRenderer enemy = MakeSprite();
        Run(1);
        int count = 0;
        for (int round = 0; round < 3; ++round)
        {
            ulong native = world.Effects.World;
            foreach (string cue in new[] { "hit", "pose", "slow", "dim" })
                Feel.Play(cue, enemy);
            Seen(3, () => Expect(enemy.transform.position.y == 1 && QuadCount() > 0));
            Player.Recompile(Package);
            Run(2);
            Expect(IsGone(native) && Time.timeScale == 1 && enemy.transform.localScale.Equals(Vector3.one));
            Expect(round == 0 || Player.Living.Count == count, Player.Living.Count + " from " + count);
            count = Player.Living.Count;
        }
    }

    [Check]
    static void WithDomainReloadOffTheNextRunStartsClean()
    {
        for (int run = 0; run < 2; ++run)
        {
            Begin();
            ulong native = world.Effects.World;
            int signals = 0;
            Feel.Signalled += (name, on, value) => Expect(++signals == 1);
            foreach (string cue in new[] { "signal", "hit", "quake", "freeze", "hitt" })
                Feel.Play(cue, MakeSprite());
            Seen(3, () => Near(Camera.main.transform.position.x, 0.5f));
            Said("hitt");
            Feel.SetComfort(0);
            Player.PlayAgain(Package);
            Expect(signals == 1 && IsGone(native) && FeelsmithWorld.Current == null && Time.timeScale == 1);
            Expect(!Player.Living.Exists(each => each is Component || each is Texture2D || each is Mesh));
        }
    }

    [Check]
    static void AHeroOutlivesItsWorld()
    {
        Begin();
        SpriteRenderer hero = MakeSprite();
        Object.DontDestroyOnLoad(hero.gameObject);
        Playing old = Feel.Play("pose", hero);
        Feel.Show("bars.health", hero, 0.5f);
        Run(3);
        Player.UnloadScene();
        Run(1);
        Begin();
        old.Stop();
        Feel.Play("pose", hero);
        Seen(3, () => Expect(hero.transform.position.y == 1 && QuadCount() > 0 && !old.IsPlaying));
    }

    [Check]
    static void AWorldOutlivesItsSceneAndItsDuplicate()
    {
        Begin();
        FeelsmithWorld kept = world;
        Object.DontDestroyOnLoad(kept.gameObject);
        Feel.Play("theme");
        Feel.Play("hit", MakeSprite());
        Run(3);
        Player.UnloadScene();
        Run(1);
        Begin();
        var enemy = Make<FeelsmithObject>();
        Object.Destroy(world.gameObject);
        enemy.Play("pose");
        Feel.Play("quake");
        Seen(20, () => Expect(enemy.transform.position.y == 1 && Camera.main.transform.position.x == 0.5f));
        Expect(FeelsmithWorld.Current == kept && All<AudioSource>().Single(each => each.isPlaying).loop);
    }

    [Check]
    static void MistakesAreLoggedOnceAndTheGameGoesOn()
    {
        SpriteRenderer enemy = MakeSprite(), lost = MakeSprite();
        Feel.Play("hit", enemy);
        Feel.Play("hit");
        Said("Feelsmith World");
        world = Make<FeelsmithWorld>();
        Run(2);
        Said("give the Feelsmith World a baked file");
        world = Make<FeelsmithWorld>();
        world.baked = Resources.Load<TextAsset>("trial.baked");
        Run(1);
        Expect(!Feel.Play("hitt", enemy).IsPlaying && enemy.GetComponent<FeelsmithObject>().Play("hitt") == 0);
        Said("did you mean \"hit\"?");
        Feel.Show("bars.helth", enemy);
        Said("did you mean \"bars.health\"?");
        Feel.Play("hit", enemy, strength: -1);
        Said("a strength");
        Feel.Play("hit", new GameObject("Slime") { IsPrefab = true });
        Said("Slime is an asset");
        Feel.Play("pose", lost);
        lost.transform.position = Vector3.one * float.NaN;
        Feel.Play("pose", enemy);
        Seen(3, () => Expect(enemy.transform.position.y == 1));
    }

    [Check]
    static void LiveEditsArriveAndABrokenFileChangesNothing()
    {
        string baked = File.ReadAllText("Resources/trial.baked.json");
        File.WriteAllText("live.json", baked.Substring(0, 500));
        Begin(true, "trial", made => made.liveFile = "live.json");
        int reloads = 0;
        world.Reloaded += () => ++reloads;
        Transform body = Make<Transform>();
        Feel.Play("hum", body);
        Run(60);
        Expect(Debug.Said.Count == 0);
        world.live = true;
        Run(60);
        Said("live.json");

        // The new entry gives every later one another number.
        File.WriteAllText("live.json", baked.Replace("\"buses\": {", "\"buses\": {\"a\": {\"volume\": 0},").Replace("\"amount\": 0.8", "\"amount\": 0.3"));
        Run(30);
        Feel.Play("rumble");
        Feel.Play("muffle");
        Run(2);
        Near(UnityEngine.InputSystem.Gamepad.current.Low, 0.3f);
        AudioSource hum = All<AudioSource>().Single();
        Expect(reloads == 1 && hum.volume == 0.25f && hum.GetComponent<AudioLowPassFilter>().enabled);
    }

    [Check]
    static void ASteadyFrameMakesNoGarbage()
    {
        Begin();
        SpriteRenderer sprite = MakeSprite(), solid = MakeSprite();
        solid.gameObject.AddComponent<Rigidbody2D>();
        var animator = sprite.gameObject.AddComponent<Animator>();
        animator.runtimeAnimatorController.Clips.Add(new AnimationClip { name = "swing", Curves = (root, time) => { } });
        Component[] targets = { sprite, solid, MakeMesh(), MakeImage(0, 0), MakeSprite(Make<Transform>()).transform.parent };
        string[] cues = { "hit", "pose", "tint", "fade", "blink", "dash", "swing", "hold", "freeze", "slow", "quake", "dim", "glow", "signal", "coin", "rumble", "muffle", "open" };
        Feel.Bind("glow", Make<Light>(), "intensity", sprite);
        Feel.CollectAt(targets[3]);
        Feel.Play("hum", sprite);
        int frame = 0;
        Make<Script>().OnUpdate = () =>
        {
            Feel.SetValue("danger", 1);
            foreach (Component target in targets)
            {
                Feel.Show("bars.health", target, 0.5f);
                if (frame % 10 == 0)
                    Feel.Play(cues[frame / 10 % cues.Length], target, frame, sprite, words: "Ouch");
            }
            ++frame;
        };
        Run(1800);
        long before = GC.GetAllocatedBytesForCurrentThread();
        Run(360);
        long garbage = GC.GetAllocatedBytesForCurrentThread() - before;
        Expect(garbage == 0 && QuadCount() > 0, garbage + " bytes");
    }

    [Check]
    static void IdleObjectsAreLeftAloneUntilSomethingPlaysOnThem()
    {
        Begin(setUp: each => each.captureSeconds = 0);
        SpriteRenderer[] crowd = Array.ConvertAll(new int[500], each => MakeSprite());
        foreach (SpriteRenderer each in crowd)
            Feel.Play("flash", each);
        Run(60);
        Transform.Reads = 0;
        Run(1);
        Expect(Transform.Reads < 10, Transform.Reads + " places were read");

        // The loop outlasts the plays after it.
        Playing hum = Feel.Play("hum", crowd[7]);
        for (int i = 0; i < 10; ++i)
        {
            Feel.Play("signal", crowd[7]);
            Run(10);
        }
        crowd[7].transform.position = Right * 3;
        Run(1);
        Expect(hum.IsPlaying);
        Near(world.Effects.PoseOf(crowd[7].GetComponent<FeelsmithObject>().Handle).Position.X, 3);

        // A game that takes the handle may play on it by itself.
        ulong handle = crowd[8].GetComponent<FeelsmithObject>().Handle;
        Run(10);
        crowd[8].transform.position = Right * 5;
        Run(1);
        Near(world.Effects.PoseOf(handle).Position.X, 5);
    }

    [Check]
    static void TheMenuPutsCurveLibrariesWhereUnityLooks()
    {
        const string Copy = "Assets/Editor/Feelsmith trial.curves";
        MethodInfo install = Package.GetType("Feelsmith.CurveLibraries").GetMethod("Install", BindingFlags.Static | BindingFlags.NonPublic);
        install.Invoke(null, null);
        File.AppendAllText(Copy, "mine");
        install.Invoke(null, null);
        Expect(File.ReadAllText(Copy) == File.ReadAllText("Editor/trial.curves") + "mine");
        UnityEditor.EditorUtility.Answer = true;
        install.Invoke(null, null);
        Expect(File.ReadAllText(Copy) == File.ReadAllText("Editor/trial.curves"));
        Directory.Delete("Assets", true);
    }

    /// <summary>For a build whose library is absent.</summary>
    static void WithNoLibrary()
    {
        for (int scene = 0; scene < 2; ++scene)
        {
            Begin();
            SpriteRenderer enemy = MakeSprite();
            Playing play = Feel.Play("hit", enemy, 5, enemy);
            play.Adjust(2);
            play.Stop();
            Feel.Play("theme");
            Feel.Show("bars.health", enemy);
            Feel.CollectAt(enemy);
            Feel.SetValue("danger", 1);
            Feel.SetComfort(0);
            Feel.Bind("glow", Make<Light>(), "intensity");
            Run(5);
            Expect(!play.IsPlaying && Feel.TimeScaleOf(enemy) == 1 && Feel.ValueOf("glow") == 0 && Time.timeScale == 1);
            Player.UnloadScene();
        }
        Said("warning: Feelsmith: the feelsmith_c library for this platform is missing");
    }
}
