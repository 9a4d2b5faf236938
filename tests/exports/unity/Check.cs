// Prints what the exported package does, for export_engines_test.cpp to compare with the core.
using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using Feelsmith;
using UnityEngine;

static class Check
{
    const string Baked = "Resources/shooter.baked.json";

    static void Main()
    {
        CultureInfo.CurrentCulture = new CultureInfo("de-DE");
        var tuning = new ShooterTuning();
        tuning.Load(File.ReadAllText(Baked));
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        Console.WriteLine("duration=" + tuning.Bounces.Squash.Duration);
        Console.WriteLine("scale_y=" + tuning.Bounces.Squash.Scale[1]);
        Console.WriteLine("alpha=" + tuning.Custom.Tint.Value.A);
        Console.WriteLine("switch=" + tuning.Custom.On.Value);
        for (double time = -1.1; time < 3.2; time += 0.0137)
            Console.WriteLine("curve\tcurves.stairs\t{0:R}\t{1:R}", time, tuning.Curves.Stairs.At(time));

        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int i = 0; i < 10000; ++i)
            tuning.Curves.Stairs.AtFraction(i / 1e4);
        Console.WriteLine("garbage=" + (GC.GetAllocatedBytesForCurrentThread() - before));

        PrintLayouts();
        PlayTheSmallGame();
        LiveWithARealGame();

        var squash = tuning.Bounces.Squash;
        string edited = File.ReadAllText("edited.json");
        foreach (string text in new[] { edited.Substring(0, 2000), edited })
        {
            File.WriteAllText(Baked, text);
            File.SetLastWriteTimeUtc(Baked, DateTime.UtcNow.AddSeconds(text.Length));
            Console.WriteLine("reload=" + tuning.ReloadIfChanged(Baked) + " " + squash.Duration + " " + (tuning.Refusal != null));
        }
    }

    static void PrintLayouts()
    {
        foreach (Type type in typeof(Native).Assembly.GetTypes().Where(each => each.Namespace == "Feelsmith" && each.IsLayoutSequential && each.IsPublic))
            Console.WriteLine("layout " + Marshal.SizeOf(type) + string.Concat(type.GetFields().Select(field => " " + field.Name + "=" + Marshal.OffsetOf(type, field.Name))));
    }

    static GameObject stage, slime;
    static FeelsmithWorld world;
    static FeelsmithObject target;

    // The object comes first, as it may in a scene.
    static void Begin(bool flat)
    {
        slime = new GameObject();
        slime.transform.position = new Vector3(4, 0, 0);
        slime.transform.forward = new Vector3(1, 0, 0);
        target = slime.AddComponent<FeelsmithObject>();
        slime.SendMessage("OnEnable");
        stage = new GameObject();
        world = stage.AddComponent<FeelsmithWorld>();
        world.baked = new TextAsset { bytes = File.ReadAllBytes(Baked) };
        world.flat = flat;
        stage.AddComponent<FeelsmithQuads>();
        stage.AddComponent<FeelsmithSounds>();
        stage.SendMessage("OnEnable");
    }

    static void RunFrames(int count, Action update = null)
    {
        for (int i = 0; i < count; ++i)
        {
            stage.SendMessage("Update");
            update?.Invoke();
            stage.SendMessage("LateUpdate");
        }
    }

    static void Hit()
    {
        target.Play("hit", 3120, 1, 0.25f, new Vector3(1, 0, 0));
        target.Play("squash", direction: new Vector3(1, 0, 0));
    }

    static void PlayTheSmallGame()
    {
        Begin(false);
        ulong hash = 0;
        float widest = 0;
        for (int number = 0; number < 120; ++number)
        {
            RunFrames(1, number % 30 == 0 ? Hit : (Action)null);
            widest = Math.Max(widest, slime.transform.localScale.z);
            hash = unchecked(hash * 31 + world.Effects.TickHash);
        }
        Console.WriteLine("hash {0:x16} widest {1:F3} sounds {2} quads {3}", hash, widest, AudioSource.Plays, Graphics.Quads);
        Console.WriteLine("pushed=" + (slime.transform.position.x > 4) + " rest=" + slime.transform.localScale.z);
        stage.SendMessage("OnDisable");
        slime.SendMessage("OnDisable");
    }

    static void LiveWithARealGame()
    {
        Camera.main = new GameObject().AddComponent<Camera>();
        Begin(true);
        Transform body = slime.transform;
        int number = 0;
        Action fight = () =>
        {
            target.Show("bars.health", 0.5f);
            if (number++ % 30 == 0)
                Hit();
        };
        RunFrames(300, fight);
        Graphics.Quads = 0;
        long before = GC.GetAllocatedBytesForCurrentThread();
        RunFrames(300, fight);
        long garbage = GC.GetAllocatedBytesForCurrentThread() - before;
        Console.WriteLine("frame garbage=" + garbage + " quads=" + (Graphics.Quads > 0));

        RunFrames(1, Hit);
        RunFrames(4, () => body.localScale = new Vector3(-2, 2, 2));
        bool squashed = body.localScale.x < -2.05f && body.localScale.y < 1.95f;
        RunFrames(60);
        Console.WriteLine("flipped=" + body.localScale.x + " squashed=" + squashed);

        RunFrames(1, Hit);
        Time.timeScale = 0;
        RunFrames(1);
        Vector3 place = body.position, scale = body.localScale;
        RunFrames(30);
        bool stood = body.position.Equals(place) && body.localScale.Equals(scale);
        Time.timeScale = 1;
        RunFrames(60);
        Console.WriteLine("paused=" + stood + " resumed=" + (body.position.x > place.x));

        float offered = 0;
        place = body.position;
        target.Pushed += way => offered += way.x;
        RunFrames(1, Hit);
        RunFrames(60);
        Console.WriteLine("own collision=" + (offered > 0.1f) + " moved=" + !body.position.Equals(place));

        // A recompile disables and enables each component, and calls no Awake.
        ulong old = world.Effects.World;
        stage.SendMessage("OnDisable");
        stage.SendMessage("OnEnable");
        RunFrames(1, Hit);
        RunFrames(4);
        Console.WriteLine("recompiled=" + (body.localScale.y < 1.95f && Native.fs_step(old) == (int)Status.StaleHandle));

        try { target.Play("hitt"); }
        catch (FeelsmithException error) { Console.WriteLine("wrong cue=" + error.Message.EndsWith("did you mean \"hit\"?")); }

        int reloads = 0;
        world.Reloaded += () => ++reloads;
        world.liveFile = "live.json";
        File.WriteAllText("live.json", "{");
        RunFrames(60);
        Console.WriteLine("live off=" + (Debug.Warnings.Count > 0));
        world.live = true;
        RunFrames(60);
        Console.WriteLine("live refusals=" + Debug.Warnings.Count(each => each.Contains("live.json")));
        File.Copy("edited.json", "live.json", true);
        RunFrames(60);
        Console.WriteLine("live reloads=" + reloads);

        slime.SendMessage("OnDisable");
        try { target.Play(); }
        catch (FeelsmithException error) { Console.WriteLine("disabled=" + error.Message); }
        stage.SendMessage("OnDisable");
    }
}
