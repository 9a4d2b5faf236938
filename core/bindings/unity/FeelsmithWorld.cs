using System;
using System.Collections.Generic;
using System.IO;
using UnityEngine;

namespace Feelsmith
{
    /// <summary>Put one in the scene and give it a baked file. It advances the effects once a frame, and hands out what they ask for.</summary>
    [RequireComponent(typeof(FeelsmithQuads), typeof(FeelsmithSounds))]
    [DefaultExecutionOrder(-100)]
    public sealed unsafe class FeelsmithWorld : MonoBehaviour
    {
        const float SecondsBetweenLooks = 0.25f;

        [Tooltip("NAME.baked.json, from this package's Resources folder.")]
        public TextAsset baked;
        [Tooltip("A 2D game: objects face along X, and turn about Z.")]
        public bool flat;
        [Tooltip("The length, in this game, of one unit of the preset.")]
        public float unit = 1;
        [Tooltip("Stops the game clock, as Time.timeScale = 0 does.")]
        public bool paused;
        [Tooltip("Follow edits to the baked file while playing.")]
        public bool live;
        [Tooltip("The file on disk to follow. In the editor it defaults to the baked file above.")]
        public string liveFile = "";
        public int seed = 1;
        public int capacity = 1024;

        readonly Dictionary<ulong, FeelsmithObject> objects = new Dictionary<ulong, FeelsmithObject>();
        readonly List<FeelsmithObject> posed = new List<FeelsmithObject>();
        ulong[] handles;
        Vec3[] positions, facings;
        float untilLook;
        string refusal;

        public static FeelsmithWorld Current { get; private set; }
        public Effects Effects { get; private set; }
        /// <summary>The latest one.</summary>
        public Frame Frame { get; private set; }

        /// <summary>Every event that was not dropped.</summary>
        public event Action<EffectEvent> Happened;
        /// <summary>The numbers of entries, textures and clips have changed.</summary>
        public event Action Reloaded;

        internal static T Load<T>(string file) where T : UnityEngine.Object
        {
            T asset = Resources.Load<T>(Path.ChangeExtension(file, null));
            if (asset == null)
                Debug.LogWarning("Feelsmith: " + file + " is not in Resources; export the package again.");
            return asset;
        }

        internal ulong Add(FeelsmithObject each)
        {
            ulong handle = Effects.AddObject(Plain(each.Position));
            objects.Add(handle, each);
            return handle;
        }

        internal void Remove(ulong handle)
        {
            objects.Remove(handle);
            Effects.RemoveObject(handle);
        }

        // Not Awake, which Unity does not call again after a recompile.
        void OnEnable()
        {
            if (baked == null)
                throw new FeelsmithException("Give the Feelsmith World a baked file.");
            var space = new GameSpace { Flat = flat ? 1 : 0, Unit = unit, Front = Plain(Vector3.forward) };
            Effects = new Effects(baked.bytes, (ulong)seed, capacity, space);
            handles = new ulong[capacity];
            positions = new Vec3[capacity];
            facings = new Vec3[capacity];
            Current = this;
#if UNITY_EDITOR
            if (liveFile == "")
                liveFile = Path.GetFullPath(UnityEditor.AssetDatabase.GetAssetPath(baked));
#endif
            Reloaded?.Invoke();
            foreach (FeelsmithObject each in FeelsmithObject.Enabled)
                each.Join();
        }

        void OnDisable()
        {
            foreach (FeelsmithObject each in new List<FeelsmithObject>(objects.Values))
                each.Leave();
            Effects?.Dispose();
            Effects = null;
            Frame = default(Frame);
            if (Current == this)
                Current = null;
        }

        // The game's scripts and Animators see and write each Transform with no pose on it.
        void Update()
        {
            foreach (FeelsmithObject each in posed)
                each.TakePoseBack();
            posed.Clear();
        }

        void LateUpdate()
        {
            if (Effects == null)
                return;
            FollowEdits();
            PlaceObjects();
            if (Camera.main != null)
                Effects.Look(ViewOf(Camera.main));
            Effects.Set(Setting.Paused, paused ? 1 : 0);
            Effects.Set(Setting.TimeScale, Math.Min(Time.timeScale, Native.MaxFactor));
            Effects.Advance(Time.unscaledDeltaTime);
            Frame = Effects.Draw();

            // A handler may disable the world, which empties Frame, so it is read anew each time.
            FeelsmithObject target;
            for (int i = 0; i < Frame.PushCount; ++i)
            {
                if (objects.TryGetValue(Frame.Pushes[i].Object, out target))
                    target.Push(Vector(Frame.Pushes[i].Way));
            }
            for (int i = 0; i < Frame.PoseCount; ++i)
            {
                if (objects.TryGetValue(Frame.Poses[i].Object, out target))
                {
                    target.Lay(Frame.Poses[i]);
                    posed.Add(target);
                }
            }
            for (int i = 0; i < Frame.EventCount; ++i)
            {
                if (Frame.Events[i].Dropped == 0)
                    Happened?.Invoke(Frame.Events[i]);
            }
        }

        void PlaceObjects()
        {
            int count = 0;
            foreach (KeyValuePair<ulong, FeelsmithObject> each in objects)
            {
                handles[count] = each.Key;
                positions[count] = Plain(each.Value.Position);
                facings[count++] = Plain(each.Value.Facing);
            }
            Effects.Place(handles, positions, facings, count);
        }

        // The middle of the picture is taken at the depth of this component's own Transform.
        View ViewOf(Camera camera)
        {
            Transform eye = camera.transform;
            float depth = Math.Max(Vector3.Dot(transform.position - eye.position, eye.forward), camera.nearClipPlane);
            return new View
            {
                Focus = Plain(eye.position + eye.forward * depth), Right = Plain(eye.right), Up = Plain(eye.up),
                Height = 2 * (camera.orthographic ? camera.orthographicSize : depth * (float)Math.Tan(camera.fieldOfView * Math.PI / 360)),
                Distance = camera.orthographic ? 0 : depth,
                Pixels = new Vec2 { X = Math.Max(camera.pixelWidth, 1), Y = Math.Max(camera.pixelHeight, 1) },
            };
        }

        void FollowEdits()
        {
            if (!live || (untilLook -= Time.unscaledDeltaTime) > 0)
                return;
            untilLook = SecondsBetweenLooks;
            try
            {
                if (Effects.Follow(liveFile))
                    Reloaded?.Invoke();
                refusal = null;
            }
            catch (FeelsmithException error)
            {
                if (refusal != error.Message)
                    Debug.LogWarning("Feelsmith keeps the last good tuning. " + error.Message);
                refusal = error.Message;
            }
        }

        internal static Vector3 Vector(Vec3 plain) { return new Vector3(plain.X, plain.Y, plain.Z); }

        internal static Vec3 Plain(Vector3 vector) { return new Vec3(vector.x, vector.y, vector.z); }
    }
}
