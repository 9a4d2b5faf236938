using System.Collections.Generic;
using UnityEngine;

namespace Feelsmith
{
    /// <summary>The order of a frame, for all worlds together. Effects are laid over the game after its last LateUpdate
    /// and taken back once the frame is drawn, so that its scripts, Animators and physics never see them.</summary>
    static class Stage
    {
        /// <summary>Those that run, the newest last.</summary>
        public static readonly List<FeelsmithWorld> Worlds = new List<FeelsmithWorld>();
        /// <summary>A world has already said why it cannot run.</summary>
        public static bool HasFailed;

        static GameObject root;

        public static bool IsOpen()
        {
            if (Worlds.Count == 0 && !HasFailed)
                Log.Warning("nothing plays until the scene has a Feelsmith World.");
            return Worlds.Count > 0;
        }

        public static void Open(FeelsmithWorld world)
        {
            Worlds.Add(world);
            if (root != null)
                return;
            root = new GameObject("Feelsmith");
            Object.DontDestroyOnLoad(root);
            root.AddComponent<FeelsmithEarly>();
            root.AddComponent<FeelsmithLate>();
        }

        public static void Close(FeelsmithWorld world)
        {
            if (!Worlds.Remove(world) || Worlds.Count > 0)
                return;
            Lent.TakeAllBack();
            TakeBackTimeAndValues();
            Motors.Set(0, 0);
            Copies.Release();
            UiLooks.Release();
            ScreenPass.Release();
            Discard(root);
            root = null;
        }

        /// <summary>For what draws or sounds. It stands at the origin, and outlives scenes.</summary>
        public static T Make<T>(string name) where T : Component
        {
            var made = new GameObject(name);
            made.transform.SetParent(root.transform, false);
            return made.AddComponent<T>();
        }

        public static void Park(Transform borrowed) { borrowed.SetParent(root.transform, false); }

        /// <summary>Destroy waits for the end of the frame, and a recompile may come first.</summary>
        public static void Discard(GameObject made)
        {
            if (made == null)
                return;
            made.SetActive(false);
            Object.Destroy(made);
        }

        public static Material MaterialOf(string shader) { return new Material(Resources.Load<Shader>(shader)); }

        /// <summary>Also the picture, since Unity skips the end of a frame that it does not show.</summary>
        public static void BeginFrame()
        {
            TakeBackPicture();
            TakeBackTimeAndValues();
        }

        public static void BeforePhysics()
        {
            foreach (FeelsmithWorld world in Worlds)
                world.MoveBodies();
        }

        public static void BeforeAnimators()
        {
            foreach (FeelsmithWorld world in Worlds)
                world.SlowAnimators();
        }

        public static void BeforeDrawing()
        {
            BeginFrame();
            // The game's handlers run in here, and may close any world.
            for (int i = Worlds.Count - 1; i >= 0; i = Mathf.Min(i, Worlds.Count) - 1)
                Worlds[i].Advance();

            float timeScale = 1, low = 0, high = 0;
            foreach (FeelsmithWorld world in Worlds)
            {
                ScreenState screen = world.Frame.Screen;
                timeScale *= world.slowsTime && world.HasFrame ? screen.TimeScale : 1;
                low = Mathf.Max(low, screen.Motors.X);
                high = Mathf.Max(high, screen.Motors.Y);
                world.DrawAfterimages();
            }
            foreach (FeelsmithWorld world in Worlds)
                world.LayPoses();
            foreach (FeelsmithWorld world in Worlds)
                world.Lens.Hold();
            foreach (FeelsmithWorld world in Worlds)
                world.Draw();
            if (Worlds.Count == 0)
                return;
            GameTime.Lay(timeScale);
            ValueBinding.LayAll();
            float vibration = Application.isFocused ? Feel.Vibration : 0;
            Motors.Set(low * vibration, high * vibration);
        }

        public static void AfterDrawing()
        {
            foreach (FeelsmithWorld world in Worlds)
            {
                if (world.screenPass)
                    ScreenPass.Run(world.Frame, world.Lens.Pixels);
                world.Capture?.AfterDrawing();
            }
            TakeBackPicture();
        }

        static void TakeBackPicture()
        {
            Lent.TakeAllBack();
            Copies.Clear();
            UiLooks.Clear();
        }

        // Unity reads these between frames.
        static void TakeBackTimeAndValues()
        {
            GameTime.TakeBack();
            ValueBinding.TakeAllBack();
        }
    }
}
