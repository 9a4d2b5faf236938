using System;
using System.Runtime.InteropServices;

namespace Feelsmith
{
    // The structs and functions of feelsmith.h. All are blittable and nothing calls back, as IL2CPP needs.

    public enum EventKind { Cue, Effect, Text, Sound, Music, MusicVolume, Haptic, Arrival, TransitionEnded }

    [StructLayout(LayoutKind.Sequential)]
    public struct Vec3
    {
        public float X, Y, Z;

        public Vec3(float x, float y, float z) { X = x; Y = y; Z = z; }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Colour
    {
        public float R, G, B, A;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Trigger
    {
        public ulong Object;
        public double Amount;
        public float Strength, Share;
        public Vec3 Direction;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct ObjectPose
    {
        public Vec3 Position, Offset, Scale, Rotation;
        public Colour Flash;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct EffectEvent
    {
        public ulong Object;
        public double Amount;
        public EventKind Kind;
        public int Dropped, Entry;
        public float Pitch;
        public Vec3 Position;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct GlyphQuad
    {
        public Vec3 Anchor;
        public float Left, Bottom, Right, Top, U0, V0, U1, V1;
        public Colour Colour;
        public int Entry, Page, Nearest;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct EffectParticle
    {
        public Vec3 Anchor;
        public float Right, Up, Size;
        public Colour Colour;
        public int Shape;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct ScreenState
    {
        public float ShakeRight, ShakeUp, Roll, Zoom;
        public Colour Flash, Veil;
        public float Rumble, TimeScale, TickRate;
    }

    static class Native
    {
#if UNITY_IOS && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "feelsmith_c";
#endif
        const CallingConvention C = CallingConvention.Cdecl;

        public const int AbiVersion = 1;

        [DllImport(Library, CallingConvention = C)] public static extern int fs_abi_version();
        [DllImport(Library, CallingConvention = C)] public static extern IntPtr fs_error();
        [DllImport(Library, CallingConvention = C)] public static extern int fs_create(byte[] baked, int size, ulong seed, int capacity, out ulong world);
        [DllImport(Library, CallingConvention = C)] public static extern int fs_destroy(ulong world);
        [DllImport(Library, CallingConvention = C)] public static extern int fs_follow(ulong world, byte[] path);
        [DllImport(Library, CallingConvention = C)] public static extern int fs_reload(ulong world, byte[] baked, int size);
        [DllImport(Library, CallingConvention = C)] public static extern int fs_add_object(ulong world, ref Vec3 position, out ulong handle);
        [DllImport(Library, CallingConvention = C)] public static extern int fs_remove_object(ulong world, ulong handle);
        [DllImport(Library, CallingConvention = C)] public static extern int fs_place_object(ulong world, ulong handle, ref Vec3 position, ref Vec3 facing);
        [DllImport(Library, CallingConvention = C)] public static extern int fs_play(ulong world, byte[] cue, ref Trigger trigger);
        [DllImport(Library, CallingConvention = C)] public static extern int fs_step(ulong world);
        [DllImport(Library, CallingConvention = C)] public static extern int fs_pose(ulong world, ulong handle, out ObjectPose pose);
        [DllImport(Library, CallingConvention = C)] public static extern int fs_screen(ulong world, out ScreenState screen);
        [DllImport(Library, CallingConvention = C)] public static extern int fs_tick_hash(ulong world, out ulong hash);
        [DllImport(Library, CallingConvention = C)] public static extern int fs_events(ulong world, [Out] EffectEvent[] events, int room);
        [DllImport(Library, CallingConvention = C)] public static extern int fs_glyphs(ulong world, [Out] GlyphQuad[] glyphs, int room);
        [DllImport(Library, CallingConvention = C)] public static extern int fs_particles(ulong world, [Out] EffectParticle[] particles, int room);
        [DllImport(Library, CallingConvention = C)] public static extern int fs_entry_path(ulong world, int entry, [Out] byte[] text, int room);
        [DllImport(Library, CallingConvention = C)] public static extern int fs_entry_asset(ulong world, int entry, int page, [Out] byte[] text, int room);
    }
}
