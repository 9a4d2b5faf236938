using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Feelsmith
{
    public sealed class FeelsmithException : Exception
    {
        public FeelsmithException(string message) : base(message) { }
    }

    /// <summary>Feelsmith's own effects, through its C library. Once its arrays have grown, a tick makes no garbage.</summary>
    public sealed class Effects : IDisposable
    {
        readonly ulong world;
        readonly Dictionary<string, byte[]> encoded = new Dictionary<string, byte[]>();
        readonly byte[] text = new byte[4096];
        EffectEvent[] events = new EffectEvent[64];
        GlyphQuad[] glyphs = new GlyphQuad[256];
        EffectParticle[] particles = new EffectParticle[256];

        public Effects(byte[] baked, ulong seed = 1, int capacity = 1024)
        {
            if (Native.fs_abi_version() != Native.AbiVersion)
                throw new FeelsmithException("The feelsmith_c library and these scripts are of different versions.");
            Check(Native.fs_create(baked, baked.Length, seed, capacity, out world));
        }

        /// <summary>Why the last call failed.</summary>
        public static string LastError
        {
            get
            {
                var bytes = new List<byte>();
                for (IntPtr error = Native.fs_error(); Marshal.ReadByte(error, bytes.Count) != 0;)
                    bytes.Add(Marshal.ReadByte(error, bytes.Count));
                return Encoding.UTF8.GetString(bytes.ToArray());
            }
        }

        public void Dispose() { Native.fs_destroy(world); }

        public void Reload(byte[] baked) { Check(Native.fs_reload(world, baked, baked.Length)); }

        /// <summary>True if the file has changed and is now in use. A broken one leaves the old tuning in place.</summary>
        public bool Follow(string path) { return Native.fs_follow(world, Encode(path)) == 1; }

        public ulong AddObject(Vec3 position)
        {
            ulong handle;
            Check(Native.fs_add_object(world, ref position, out handle));
            return handle;
        }

        public void RemoveObject(ulong handle) { Check(Native.fs_remove_object(world, handle)); }

        public void Place(ulong handle, Vec3 position, Vec3 facing) { Check(Native.fs_place_object(world, handle, ref position, ref facing)); }

        public void Play(string cue, Trigger trigger) { Check(Native.fs_play(world, Encode(cue), ref trigger)); }

        public void Step() { Check(Native.fs_step(world)); }

        public ObjectPose PoseOf(ulong handle)
        {
            ObjectPose pose;
            Check(Native.fs_pose(world, handle, out pose));
            return pose;
        }

        public ScreenState Screen
        {
            get { ScreenState screen; Check(Native.fs_screen(world, out screen)); return screen; }
        }

        public ulong TickHash
        {
            get { ulong hash; Check(Native.fs_tick_hash(world, out hash)); return hash; }
        }

        // Each holds until it is asked for again.
        public ArraySegment<EffectEvent> Events() { return Read(ref events, (w, items) => Native.fs_events(w, items, items.Length)); }
        public ArraySegment<GlyphQuad> Glyphs() { return Read(ref glyphs, (w, items) => Native.fs_glyphs(w, items, items.Length)); }
        public ArraySegment<EffectParticle> Particles() { return Read(ref particles, (w, items) => Native.fs_particles(w, items, items.Length)); }

        public string PathOf(int entry) { return Text(Native.fs_entry_path(world, entry, text, text.Length)); }

        /// <summary>A clip, or a page of a font, relative to the baked file.</summary>
        public string AssetOf(int entry, int page = 0) { return Text(Native.fs_entry_asset(world, entry, page, text, text.Length)); }

        ArraySegment<T> Read<T>(ref T[] items, Func<ulong, T[], int> fill)
        {
            int count;
            while ((count = Check(fill(world, items))) > items.Length)
                items = new T[2 * count];
            return new ArraySegment<T>(items, 0, count);
        }

        string Text(int size) { return Encoding.UTF8.GetString(text, 0, Math.Min(Check(size), text.Length)); }

        byte[] Encode(string name)
        {
            byte[] bytes;
            if (!encoded.TryGetValue(name, out bytes))
                encoded[name] = bytes = Encoding.UTF8.GetBytes(name + "\0");
            return bytes;
        }

        static int Check(int status)
        {
            if (status < 0)
                throw new FeelsmithException(LastError);
            return status;
        }
    }
}
