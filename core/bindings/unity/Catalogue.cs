using System;
using System.Collections.Generic;
using System.IO;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Feelsmith
{
    /// <summary>What one tuning's numbers stand for. Each is looked up once, so that a frame makes no garbage.</summary>
    sealed unsafe class Catalogue : IDisposable
    {
        readonly Effects effects;
        readonly string folder;
        readonly Dictionary<int, string> entries = new Dictionary<int, string>(), names = new Dictionary<int, string>();
        readonly Dictionary<int, Texture2D> textures = new Dictionary<int, Texture2D>();
        readonly Dictionary<int, AudioClip> clips = new Dictionary<int, AudioClip>();
        readonly List<Texture2D> made = new List<Texture2D>();

        /// <param name="folder">The baked file's, as the editor's AssetDatabase names it.</param>
        public Catalogue(Effects effects, string folder)
        {
            this.effects = effects;
            this.folder = folder;
        }

        public void Dispose()
        {
            foreach (Texture2D texture in made)
                Object.Destroy(texture);
        }

        /// <summary>Without its collection: "done" for signals.done. Null for none.</summary>
        public string EntryName(int entry)
        {
            string name = null;
            if (entry >= 0 && !entries.TryGetValue(entry, out name))
                entries[entry] = name = effects.PathOf(entry).Split('.')[1];
            return name;
        }

        /// <summary>Of an animation, or of a named value.</summary>
        public string Name(int number)
        {
            string name;
            if (!names.TryGetValue(number, out name))
                names[number] = name = effects.NameOf(number);
            return name;
        }

        public AudioClip Clip(int number)
        {
            AudioClip clip;
            if (!clips.TryGetValue(number, out clip))
                clips[number] = clip = Load<AudioClip>(effects.ClipFile(number));
            return clip;
        }

        public void ClipLoop(int number, out double start, out double end) { effects.ClipLoop(number, out start, out end); }

        public Texture2D Texture(int number)
        {
            Texture2D texture;
            if (!textures.TryGetValue(number, out texture))
            {
                EffectTexture own = effects.TextureOf(number);
                textures[number] = texture = own.Pixels != null ? Make(own) : Load<Texture2D>(effects.TextureFile(number));
            }
            return texture;
        }

        T Load<T>(string file) where T : Object
        {
            string name = Path.ChangeExtension(file, null);
            T asset = Resources.Load<T>(name);
#if UNITY_EDITOR
            // A live edit has brought it, and the editor looks for new files only when it is given the focus.
            if (asset == null)
            {
                UnityEditor.AssetDatabase.ImportAsset(folder + "/" + file);
                asset = Resources.Load<T>(name);
            }
#endif
            if (asset == null)
                Log.Warning(folder + "/" + file + " is missing, or of a kind that Unity does not import.");
            return asset;
        }

        // Unity's rows run from the bottom.
        Texture2D Make(EffectTexture own)
        {
            var pixels = new Color32[own.Width * own.Height];
            for (int i = 0; i < pixels.Length; ++i)
                pixels[i] = ((Color32*)own.Pixels)[(own.Height - 1 - i / own.Width) * own.Width + i % own.Width];
            var texture = new Texture2D(own.Width, own.Height, TextureFormat.RGBA32, true) { filterMode = FilterMode.Trilinear };
            texture.SetPixels32(pixels);
            texture.Apply();
            made.Add(texture);
            return texture;
        }
    }
}
