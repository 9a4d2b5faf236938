using System;
using System.Collections.Generic;
using System.IO;
using UnityEngine;

namespace Feelsmith
{
    /// <summary>Put one in the scene and give it a baked file. It steps the effects, and follows live edits in the editor.</summary>
    [RequireComponent(typeof(FeelsmithText), typeof(FeelsmithSounds))]
    [DefaultExecutionOrder(-100)]
    public sealed class FeelsmithWorld : MonoBehaviour
    {
        [Tooltip("NAME.baked.json, from this package's Resources folder.")]
        public TextAsset baked;
        [Tooltip("A baked file on disk to follow while playing. In the editor it defaults to the one above.")]
        public string liveFile = "";
        public int seed = 1;
        public int capacity = 1024;

        internal readonly List<FeelsmithObject> Objects = new List<FeelsmithObject>();
        readonly Dictionary<long, UnityEngine.Object> assets = new Dictionary<long, UnityEngine.Object>();
        double owed;

        public static FeelsmithWorld Current { get; private set; }
        public Effects Effects { get; private set; }

        /// <summary>Every event that was not dropped, tick by tick.</summary>
        public event Action<EffectEvent> Happened;

        /// <summary>The clip of a sound, or a page of a text style's font.</summary>
        public T AssetOf<T>(int entry, int page = 0) where T : UnityEngine.Object
        {
            UnityEngine.Object asset;
            long key = (long)entry << 32 | (uint)page;
            if (!assets.TryGetValue(key, out asset))
                assets[key] = asset = Resources.Load<T>(Path.ChangeExtension(Effects.AssetOf(entry, page), null));
            return asset as T;
        }

        void Awake()
        {
            if (baked == null)
                throw new FeelsmithException("Give the Feelsmith World a baked file.");
            Effects = new Effects(baked.bytes, (ulong)seed, capacity);
            Current = this;
#if UNITY_EDITOR
            if (liveFile == "")
                liveFile = Path.GetFullPath(UnityEditor.AssetDatabase.GetAssetPath(baked));
#endif
        }

        void Update()
        {
            if (Effects == null)
                return;
            if (liveFile != "" && Effects.Follow(liveFile))
                assets.Clear();
            double tick = 1.0 / Effects.Screen.TickRate;
            for (owed = Math.Min(owed + Time.unscaledDeltaTime, 0.25); owed >= tick; owed -= tick)
            {
                foreach (FeelsmithObject each in Objects)
                    each.Place();
                Effects.Step();
                foreach (FeelsmithObject each in Objects)
                    each.Show();
                ArraySegment<EffectEvent> events = Effects.Events();
                for (int i = 0; i < events.Count; ++i)
                {
                    if (events.Array[i].Dropped == 0 && Happened != null)
                        Happened(events.Array[i]);
                }
            }
        }

        void OnDestroy()
        {
            if (Effects != null)
                Effects.Dispose();
            Effects = null;
        }
    }
}
