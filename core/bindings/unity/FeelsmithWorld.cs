using System;
using System.Collections.Generic;
using System.IO;
using UnityEngine;

namespace Feelsmith
{
    /// <summary>Put one in the scene and give it a baked file. It runs the effects, and applies all that they ask for.</summary>
    [RequireComponent(typeof(FeelsmithQuads), typeof(FeelsmithSounds))]
    [DefaultExecutionOrder(-31000)]
    public sealed unsafe class FeelsmithWorld : MonoBehaviour
    {
        const float SecondsBetweenLooks = 0.25f;

        [Tooltip("NAME.baked.json, from this package's Resources folder.")]
        public TextAsset baked;
        [Tooltip("A 2D game: objects face along X, and turn about Z.")]
        public bool flat;
        [Tooltip("The length, in this game, of one unit of the preset.")]
        public float unit = 1;
        [Tooltip("The camera that shakes and shows the HUD. The main camera if empty.")]
        public Camera view;
        [Tooltip("What the camera looks at, from which shakes and sounds fade with distance. If empty, the ground at this Transform's height, or in 2D its depth.")]
        public Transform subject;
        [Tooltip("Shake and zoom the camera.")]
        public bool movesCamera = true;
        [Tooltip("Hit-stop, slow motion and transitions act on Time.timeScale.")]
        public bool slowsTime = true;
        [Tooltip("Draw screen flashes, vignettes, distortion and transitions.")]
        public bool screenPass = true;
        [Tooltip("The preset's named values, each added to a property.")]
        public ValueBinding[] bindings = new ValueBinding[0];
        [Tooltip("Stops the game clock, as Time.timeScale = 0 does.")]
        public bool paused;
        [Tooltip("Follow edits to the baked file while playing.")]
        public bool live;
        [Tooltip("The file on disk to follow. In the editor it defaults to the baked file above.")]
        public string liveFile = "";
        public int seed = 1;
        [Tooltip("How many enabled objects cues may have played on.")]
        public int capacity = 4096;
        [Tooltip("How much of the latest play SaveCapture has, up to 3,600. 0 keeps none.")]
        public float captureSeconds = 600;
        [Tooltip("The memory for that, in a power of two up to 128. Where it is too little, the capture is shorter.")]
        public int captureMegabytes = 32;
        [Tooltip("The editor and development builds keep a capture; release builds only with this.")]
        public bool capturesInRelease;

        readonly Dictionary<ulong, FeelsmithObject> objects = new Dictionary<ulong, FeelsmithObject>();
        readonly List<FeelsmithObject> pushed = new List<FeelsmithObject>();
        FeelsmithQuads quads;
        FeelsmithSounds sounds;
        float untilLook;
        bool hasTried;
        string bakedPath, refusal;

        /// <summary>The last that was enabled, of those that run.</summary>
        public static FeelsmithWorld Current { get { return Stage.Worlds.Count > 0 ? Stage.Worlds[Stage.Worlds.Count - 1] : null; } }
        /// <summary>Null while it does not run, as on a platform that has no library.</summary>
        public Effects Effects { get; private set; }
        /// <summary>The latest one, which is made after the game's LateUpdate.</summary>
        public Frame Frame { get; private set; }
        internal Catalogue Catalogue { get; private set; }
        internal Followed Followed { get; private set; }
        internal Lens Lens { get; private set; }
        /// <summary>Null unless one is being kept.</summary>
        internal Capture Capture { get; private set; }
        /// <summary>One that a handler has only just opened has none.</summary>
        internal bool HasFrame { get { return Frame.Screen.TickRate > 0; } }

        /// <summary>Every event that was not dropped.</summary>
        public event Action<EffectEvent> Happened;
        /// <summary>The numbers of entries, textures and clips have changed.</summary>
        public event Action Reloaded;

        /// <summary>Writes the latest play and a screenshot at the end of this frame, as a file that Feelsmith replays.
        /// With no path or a bare name, it goes beside the baked file in the editor, and otherwise into
        /// Application.persistentDataPath. Returns the file, or null if no capture is being kept. A failure is logged.</summary>
        public string SaveCapture(string path = null)
        {
            if (Effects != null && Capture == null)
                Log.Error("no capture is being kept; see the world's Capture Seconds and Captures In Release.");
            return Capture?.Ask(path);
        }

        // When it is added in the editor.
        void Reset()
        {
            baked = Array.Find(Resources.LoadAll<TextAsset>(""), each => each.name.EndsWith(".baked", StringComparison.Ordinal));
            flat = Camera.main != null && Camera.main.orthographic && Camera.main.transform.forward.z > 0.999f;
        }

        // Not Awake, which Unity does not call again after a recompile.
        void OnEnable()
        {
            hasTried = false;
            if (baked != null)
                Open();
        }

        // A script that adds this component can give it its file only after OnEnable.
        void Start()
        {
            if (!hasTried)
                Open();
        }

        void OnDisable()
        {
            if (Effects == null)
                return;
            Capture?.Write(null);
            Capture = null;
            foreach (ValueBinding binding in bindings)
                ValueBinding.Remove(binding);
            quads.Release();
            sounds.Release();
            Stage.Close(this);
            foreach (FeelsmithObject each in new List<FeelsmithObject>(objects.Values))
                each.MoveToCurrentWorld();
            pushed.Clear();
            Catalogue.Dispose();
            Effects.Dispose();
            Effects = null;
            Frame = default(Frame);
        }

        void Open()
        {
            hasTried = true;
            if (!MakeEffects())
            {
                Stage.HasFailed = true;
                return;
            }
#if UNITY_EDITOR
            bakedPath = UnityEditor.AssetDatabase.GetAssetPath(baked);
#else
            bakedPath = "";
#endif
            if (captureSeconds != 0 && (Debug.isDebugBuild || capturesInRelease))
                KeepCapture();
            Followed = new Followed(capacity);
            quads = GetComponent<FeelsmithQuads>();
            sounds = GetComponent<FeelsmithSounds>();
            Lens = new Lens();
            Lens.Look(this);
            TakeComfort();
            Stage.Open(this);
            TakeTuning();
            foreach (ValueBinding binding in bindings)
                ValueBinding.Add(binding);
            foreach (FeelsmithObject each in FeelsmithObject.Enabled)
                each.Join();
            Reloaded?.Invoke();
        }

        bool MakeEffects()
        {
            try
            {
                if (baked == null)
                    throw new FeelsmithException("give the Feelsmith World a baked file.");
                if (!(unit > 0))
                    throw new FeelsmithException("the Feelsmith World's Unit must be above 0.");
                var space = new GameSpace { Flat = flat ? 1 : 0, Unit = unit, Front = Plain.Of(Vector3.forward) };
                Effects = new Effects(baked.bytes, (ulong)seed, capacity, space);
            }
            catch (FeelsmithException error)
            {
                Log.Error(error.Message);
            }
            catch (Exception error) when (error is DllNotFoundException || error is EntryPointNotFoundException || error is BadImageFormatException)
            {
                Log.Warning("the feelsmith_c library for this platform is missing or too old, so the game runs without effects. " + error.Message);
            }
            return Effects != null;
        }

        void KeepCapture()
        {
            try
            {
                Effects.KeepCapture(captureSeconds, captureMegabytes);
                Capture = new Capture(Effects, bakedPath == "" ? Application.persistentDataPath : Path.GetDirectoryName(Path.GetFullPath(bakedPath)));
            }
            catch (FeelsmithException error)
            {
                Log.Error(error.Message);
            }
        }

        void TakeTuning()
        {
            Catalogue?.Dispose();
            Catalogue = new Catalogue(Effects, bakedPath == "" ? "Resources" : Path.GetDirectoryName(bakedPath).Replace('\\', '/'));
        }

        internal void TakeComfort()
        {
            Effects.Set(Setting.Shake, Feel.Shake);
            Effects.Set(Setting.Flashes, Feel.Flashes);
            Effects.Set(Setting.Distortion, Feel.Distortion);
        }

        internal void Add(ulong handle, FeelsmithObject each) { objects.Add(handle, each); }

        internal void Remove(ulong handle)
        {
            Followed.Remove(objects[handle]);
            objects.Remove(handle);
            Effects.RemoveObject(handle);
        }

        internal Playing Play(string cue, Trigger trigger, string words)
        {
            try
            {
                return new Playing(this, Effects.Play(cue ?? "", trigger, words));
            }
            catch (FeelsmithException error)
            {
                Log.Error(error.Message);
                return default(Playing);
            }
        }

        internal float ValueOf(string name, GameObject of)
        {
            Frame frame = Frame;
            float sum = 0;
            for (int i = 0; i < frame.ValueCount; ++i)
            {
                NamedValue value = frame.Values[i];
                if (Catalogue.Name(value.Name) == name && (of == null || value.Object == 0 || Find(value.Object)?.gameObject == of))
                    sum += value.Value;
            }
            return sum;
        }

        FeelsmithObject Find(ulong handle)
        {
            FeelsmithObject found;
            objects.TryGetValue(handle, out found);
            return found;
        }

        // The Stage's turns, in their order.

        internal void MoveBodies()
        {
            if (pushed.Count > 0)
                Knockback.CatchUp();
            foreach (FeelsmithObject each in pushed)
            {
                if (each != null)
                    each.MoveBody();
            }
            pushed.Clear();
        }

        internal void MoveAtNextStep(FeelsmithObject each) { pushed.Add(each); }

        internal void SlowAnimators()
        {
            Frame frame = Frame;
            for (int i = 0; i < frame.PoseCount; ++i)
            {
                if (frame.Poses[i].TimeScale != 1)
                    Find(frame.Poses[i].Object)?.Wearer.Slow(frame.Poses[i].TimeScale);
            }
        }

        internal void Advance()
        {
            // A recorder fixes the length of a frame, which unscaledDeltaTime does not follow.
            float seconds = Time.captureDeltaTime > 0 ? Time.captureDeltaTime : Time.unscaledDeltaTime;
            Capture?.BeforeDrawing();
            bool edited = FollowEdits(seconds);
            Lens.Look(this);
            Followed.Place(Effects, Capture != null);
            Effects.Set(Setting.Paused, paused ? 1 : 0);
            Effects.Set(Setting.TimeScale, Plain.Factor(Time.timeScale));
            Effects.Advance(seconds);
            Frame = Effects.Draw();
            if (sounds.enabled)
                sounds.Hear(Frame, Catalogue);
            TellTheGame(edited);
        }

        // A handler may disable the world, which empties Frame, so that is read anew each time.
        void TellTheGame(bool edited)
        {
            for (int i = 0; i < Frame.PushCount; ++i)
                Find(Frame.Pushes[i].Object)?.Push(Frame.Pushes[i].Way.Vector());
            for (int i = 0; i < Frame.EventCount; ++i)
            {
                EffectEvent happened = Frame.Events[i];
                if (happened.Dropped != 0)
                    continue;
                try
                {
                    if (happened.Kind == EventKind.Signal || happened.Kind == EventKind.Arrival)
                        Feel.Tell(happened.Kind, Catalogue.EntryName(happened.Entry), Find(happened.Object)?.gameObject, happened.Amount);
                    Happened?.Invoke(happened);
                }
                catch (Exception error)
                {
                    Debug.LogException(error); // The rest of the frame goes on.
                }
            }
            if (edited)
                Reloaded?.Invoke();
        }

        internal void DrawAfterimages()
        {
            Frame frame = Frame;
            for (int i = 0; i < frame.AfterimageCount; ++i)
                Find(frame.Afterimages[i].Past.Object)?.Wearer.DrawAfterimage(frame.Afterimages[i].Past);
        }

        internal void LayPoses()
        {
            Frame frame = Frame;
            Copies.ForgetShapes();
            for (int i = 0; i < frame.PoseCount; ++i)
                Find(frame.Poses[i].Object)?.Wearer.LayPose(frame.Poses[i]);
        }

        internal void Draw()
        {
            Frame frame = Frame;
            if (movesCamera && HasFrame)
                Lens.Shake(frame);
            for (int i = 0; i < frame.PoseCount; ++i)
                Find(frame.Poses[i].Object)?.Wearer.LayLook(frame.Poses[i]);
            if (quads.enabled)
                quads.Draw(frame, Catalogue, Lens);
        }

        bool FollowEdits(float seconds)
        {
            if (!live || (untilLook -= seconds) > 0)
                return false;
            untilLook = SecondsBetweenLooks;
            if (liveFile == "" && bakedPath != "")
                liveFile = Path.GetFullPath(bakedPath);
            bool changed = false;
            try
            {
                if (changed = Effects.Follow(liveFile))
                    TakeTuning();
                refusal = null;
            }
            catch (FeelsmithException error)
            {
                if (refusal != error.Message)
                    Debug.LogWarning("Feelsmith keeps the last good tuning. " + error.Message);
                refusal = error.Message;
            }
            return changed;
        }
    }
}
