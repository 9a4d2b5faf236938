using System;
using System.IO;
using System.Linq;
using System.Text;
using Feelsmith;
using UnityEngine;

static partial class Check
{
    static string TextIn(string file) { return Encoding.ASCII.GetString(File.ReadAllBytes(file)); }

    /// <summary>Prints each tick's hash, for the replay of Resources/fight.feelcap to be compared with.</summary>
    static void CapturedFight()
    {
        Begin();
        SpriteRenderer slime = MakeSprite(null, 3);
        slime.gameObject.name = "Slime (Clone)";
        for (int frame = 0; frame < 60; ++frame)
        {
            slime.transform.position += Right * 0.02f;
            if (frame % 20 == 0)
                Feel.Play("hit", slime, 12 + frame);
            if (frame == 30)
                Feel.Play("parry", slime);
            if (frame == 59)
                Expect(Feel.SaveCapture("fight") == Path.GetFullPath("Resources/fight.feelcap"));
            Run(1);
            Console.WriteLine(world.Effects.TickHash.ToString("x16"));
        }
        Said("parry");
        string text = TextIn("Resources/fight.feelcap");
        Expect(new[] { "Slime (Clone)", "cues.parry", "JPEG of screen" }.All(text.Contains) && !text.Contains(Path.GetFullPath(".")));
    }

    [Check]
    static void AReleaseBuildCapturesOnlyWhenAsked()
    {
        Debug.isDebugBuild = false;
        Begin();
        Expect(Feel.SaveCapture("./release") == null);
        Said("no capture is being kept");
        Run(2);
        Expect(!File.Exists("release.feelcap"));
        Player.UnloadScene();
        Begin(setUp: made => made.capturesInRelease = true);
        Feel.SaveCapture("./release");
        Run(1);
        Expect(File.Exists("release.feelcap"));
    }

    [Check]
    static void ACaptureIsSavedThoughNoFrameIsShownOrTheSceneEnds()
    {
        Begin();
        Player.IsShown = false;
        string hidden = world.SaveCapture();
        Run(2);
        Expect(!TextIn(hidden).Contains("JPEG"));
        string last = world.SaveCapture("./last.feelcap");
        Player.UnloadScene();
        Expect(File.Exists(last));
    }

    [Check]
    static void ACaptureThatCannotBeWrittenIsAnError()
    {
        Begin();
        Feel.SaveCapture("no/such/folder");
        Run(3);
        Said("cannot be written");
    }
}
