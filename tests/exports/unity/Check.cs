// Prints what the exported package does, for export_engines_test.cpp to compare with the core.
using System;
using System.Globalization;
using System.IO;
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

        Play();

        var squash = tuning.Bounces.Squash;
        string edited = File.ReadAllText("edited.json");
        foreach (string text in new[] { edited.Substring(0, 2000), edited })
        {
            File.WriteAllText(Baked, text);
            File.SetLastWriteTimeUtc(Baked, DateTime.UtcNow.AddSeconds(text.Length));
            Console.WriteLine("reload=" + tuning.ReloadIfChanged(Baked) + " " + squash.Duration);
        }
    }

    static void Play()
    {
        var stage = new GameObject();
        var slime = new GameObject();
        FeelsmithWorld world = stage.AddComponent<FeelsmithWorld>();
        world.baked = new TextAsset { bytes = File.ReadAllBytes(Baked) };
        stage.AddComponent<FeelsmithText>();
        stage.AddComponent<FeelsmithSounds>();
        slime.transform.position = new Vector3(4, 0, 0);
        slime.transform.forward = new Vector3(1, 0, 0);
        FeelsmithObject target = slime.AddComponent<FeelsmithObject>();
        stage.SendMessage("Awake");
        stage.SendMessage("OnEnable");
        slime.SendMessage("OnEnable");

        ulong hash = 0;
        float widest = 0;
        for (int tick = 0; tick < 120; ++tick)
        {
            if (tick % 30 == 0)
            {
                target.Play("hit", 3120, 1, 0.25f, new Vector3(1, 0, 0));
                target.Play("squash");
            }
            stage.SendMessage("Update");
            stage.SendMessage("LateUpdate");
            widest = Math.Max(widest, slime.transform.localScale.z);
            hash = unchecked(hash * 31 + world.Effects.TickHash);
        }
        Console.WriteLine("hash {0:x16} widest {1:F3} sounds {2} glyphs {3}", hash, widest, AudioSource.Plays, Graphics.Quads);
        Console.WriteLine("pushed=" + (slime.transform.position.x > 4) + " rest=" + slime.transform.localScale.z);

        world.liveFile = "edited.json";
        Console.WriteLine("live=" + world.Effects.Follow(world.liveFile) + " " + world.Effects.Follow(world.liveFile));
        slime.SendMessage("OnDisable");
        try { target.Play(); }
        catch (FeelsmithException error) { Console.WriteLine("stale=" + error.Message); }
        stage.SendMessage("OnDestroy");
    }
}
