using System;
using System.Collections.Generic;
using System.Text;

namespace Feelsmith
{
    public sealed class FeelsmithException : Exception
    {
        public FeelsmithException(string message) : base(message) { }
    }

    /// <summary>Feelsmith's own effects, through its C library. A steady frame makes no garbage.
    /// For a call that is not here, pass World to Native.</summary>
    public sealed unsafe class Effects : IDisposable
    {
        delegate int TextCall(ulong world, int number, byte* text, int room);

        public readonly ulong World;
        readonly Dictionary<string, byte[]> encoded = new Dictionary<string, byte[]>();
        byte[] words = new byte[64];

        public Effects(byte[] baked, ulong seed = 1, int capacity = 1024, GameSpace space = default(GameSpace))
        {
            if (Native.fs_abi_version() != Native.AbiVersion)
                throw new FeelsmithException("The feelsmith_c library and these scripts are of different versions.");
            Native.fs_keep_capture(0, 0, 0); // A library that is too old to have it fails now, and not later.
            ulong world;
            fixed (byte* text = baked)
                Check(Native.fs_create_in(&space, text, baked.Length, seed, capacity, &world));
            World = world;
        }

        /// <summary>Why the last call failed.</summary>
        public static string LastError
        {
            get
            {
                byte* error = Native.fs_error();
                int size = 0;
                while (error[size] != 0)
                    ++size;
                return Encoding.UTF8.GetString(error, size);
            }
        }

        /// <summary>Throws for a status that is a failure.</summary>
        public static int Check(int status)
        {
            if (status < 0)
                throw new FeelsmithException(LastError);
            return status;
        }

        public void Dispose() { Native.fs_destroy(World); }

        public void Reload(byte[] baked)
        {
            fixed (byte* text = baked)
                Check(Native.fs_reload(World, text, baked.Length));
        }

        /// <summary>True if the file has changed and is now in use. It throws while the file is refused, and the old tuning stays.</summary>
        public bool Follow(string path)
        {
            fixed (byte* name = Encode(path))
                return Check(Native.fs_follow(World, name)) == 1;
        }

        /// <summary>From here on, keeps the latest play. Call it before the first object is added.</summary>
        public void KeepCapture(double seconds = 600, int megabytes = 32) { Check(Native.fs_keep_capture(World, seconds, megabytes)); }

        /// <summary>For the capture: the object's name, and two opposite corners of its box, from its place.</summary>
        public void Describe(ulong handle, string name, Vec3 corner, Vec3 opposite)
        {
            fixed (byte* text = EncodeWords(name))
                Check(Native.fs_describe_object(World, handle, text, &corner, &opposite));
        }

        /// <param name="picture">A screenshot as PNG or JPEG.</param>
        public void SaveCapture(string path, byte[] picture = null)
        {
            fixed (byte* name = EncodeWords(path), bytes = picture)
                Check(Native.fs_save_capture(World, name, bytes, picture != null ? picture.Length : 0));
        }

        public ulong AddObject(Vec3 position, bool onHud = false)
        {
            ulong handle;
            Check(onHud ? Native.fs_add_hud_object(World, &position, &handle) : Native.fs_add_object(World, &position, &handle));
            return handle;
        }

        public void RemoveObject(ulong handle) { Check(Native.fs_remove_object(World, handle)); }

        public void Place(ulong handle, Vec3 position, Vec3 facing) { Check(Native.fs_place_object(World, handle, &position, &facing)); }

        /// <summary>Places the first <paramref name="count"/> of each array.</summary>
        public void Place(ulong[] handles, Vec3[] positions, Vec3[] facings, int count)
        {
            if (count > Math.Min(handles.Length, Math.Min(positions.Length, facings.Length)))
                throw new ArgumentOutOfRangeException("count");
            fixed (ulong* objects = handles)
            fixed (Vec3* places = positions, fronts = facings)
                Check(Native.fs_place_objects(World, objects, places, fronts, count));
        }

        public void SetPickupTarget(ulong handle, bool enabled) { Check(Native.fs_set_pickup_target(World, handle, enabled ? 1 : 0)); }

        /// <summary>Of a whole path, such as "bars.health".</summary>
        public ulong KeyOf(string path)
        {
            ulong key;
            fixed (byte* name = Encode(path))
                Check(Native.fs_key(World, name, &key));
            return key;
        }

        public void Show(Gauge gauge, string caption = null)
        {
            fixed (byte* text = EncodeWords(caption))
            {
                gauge.Caption = text;
                Check(Native.fs_show(World, &gauge, 1));
            }
        }

        /// <summary>Returns the play's handle.</summary>
        /// <param name="text">What floating text shows in place of the amount.</param>
        public ulong Play(string cue, Trigger trigger, string text = null)
        {
            ulong play;
            fixed (byte* name = Encode(cue), shown = EncodeWords(text))
            {
                trigger.Words = shown;
                Check(Native.fs_start(World, name, &trigger, &play));
            }
            return play;
        }

        /// <summary>How many generations of children a cue's steps reach; 0 if there is no such cue.</summary>
        public int ChildDepth(string cue)
        {
            fixed (byte* name = Encode(cue))
                return Math.Max(Native.fs_child_depth(World, name), 0);
        }

        public void Stop(ulong play, Ending ending = Ending.Gently) { Check(Native.fs_stop(World, play, (int)ending)); }

        public void Adjust(ulong play, float strength, float speed = 1) { Check(Native.fs_adjust(World, play, strength, speed)); }

        public bool IsPlaying(ulong play) { return Check(Native.fs_is_playing(World, play)) == 1; }

        public void SetValue(string name, float value)
        {
            fixed (byte* text = Encode(name))
                Check(Native.fs_set_value(World, text, value));
        }

        /// <summary>Gives the mover its velocity, and returns how many feats it has written.</summary>
        public int Move(ref Mover mover, double seconds, Feat[] feats)
        {
            fixed (Mover* moving = &mover)
            fixed (Feat* room = feats)
                return Math.Min(Check(Native.fs_move(World, moving, seconds, room, feats.Length)), feats.Length);
        }

        public void Set(Setting setting, double value) { Check(Native.fs_set(World, (int)setting, value)); }

        public void Look(View view) { Check(Native.fs_look(World, &view)); }

        /// <summary>Returns how many ticks ran.</summary>
        public int Advance(double seconds) { return Check(Native.fs_advance(World, seconds)); }

        public void Step() { Check(Native.fs_step(World)); }

        /// <summary>Its arrays are the library's own, and last until the next Draw or Dispose.</summary>
        public Frame Draw()
        {
            Frame frame;
            Check(Native.fs_draw(World, null, &frame));
            return frame;
        }

        public ObjectPose PoseOf(ulong handle)
        {
            ObjectPose pose;
            Check(Native.fs_pose(World, handle, &pose));
            return pose;
        }

        public ScreenState Screen
        {
            get { ScreenState screen; Check(Native.fs_screen(World, &screen)); return screen; }
        }

        public ulong TickHash
        {
            get { ulong hash; Check(Native.fs_tick_hash(World, &hash)); return hash; }
        }

        public EffectTexture TextureOf(int number)
        {
            EffectTexture texture;
            Check(Native.fs_texture(World, number, &texture));
            return texture;
        }

        // Each makes a new string. Files are relative to the baked file.
        public string PathOf(int entry) { return Text(Native.fs_entry_path, entry); }
        public string NameOf(int name) { return Text(Native.fs_name, name); }
        public string TextureFile(int texture) { return Text(Native.fs_texture_file, texture); }
        public string ClipFile(int clip) { return Text(Native.fs_clip_file, clip); }

        /// <summary>Seconds into the clip's file; both are 0 where all of it repeats.</summary>
        public void ClipLoop(int clip, out double start, out double end)
        {
            double from, to;
            Check(Native.fs_clip_loop(World, clip, &from, &to));
            start = from;
            end = to;
        }

        string Text(TextCall call, int number)
        {
            var bytes = new byte[Check(call(World, number, null, 0))];
            fixed (byte* text = bytes)
                Check(call(World, number, text, bytes.Length));
            return Encoding.UTF8.GetString(bytes);
        }

        byte[] Encode(string name)
        {
            byte[] bytes;
            if (!encoded.TryGetValue(name, out bytes))
                encoded[name] = bytes = Encoding.UTF8.GetBytes(name + "\0");
            return bytes;
        }

        // Unlike names, these are without number, so they share one array.
        byte[] EncodeWords(string text)
        {
            if (text == null)
                return null;
            if (words.Length <= Encoding.UTF8.GetMaxByteCount(text.Length))
                words = new byte[2 * Encoding.UTF8.GetMaxByteCount(text.Length)];
            words[Encoding.UTF8.GetBytes(text, 0, text.Length, words, 0)] = 0;
            return words;
        }
    }

    public partial struct Vec3
    {
        public Vec3(float x, float y, float z) { X = x; Y = y; Z = z; }
    }
}
