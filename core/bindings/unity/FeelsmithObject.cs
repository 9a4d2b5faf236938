using System;
using System.Collections.Generic;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Feelsmith
{
    /// <summary>Something that cues play on. Feel.Play adds one where there is none; add it yourself for its settings.</summary>
    [DisallowMultipleComponent]
    public sealed class FeelsmithObject : MonoBehaviour
    {
        internal static readonly HashSet<FeelsmithObject> Enabled = new HashSet<FeelsmithObject>();

        [Tooltip("What squashes, turns and flashes, such as a child that holds the model. This Transform if empty.")]
        public Transform body;
        [Tooltip("Scales the lengths of what plays on it; 1 is the size that the preset was tuned for.")]
        public float size = 1;
        [Tooltip("The cue that Play() plays, for buttons, animation events and this component's menu.")]
        public string cue = "hit";
        [Tooltip("Pickups fly to the last object that was enabled with this on.")]
        public bool pickupTarget;

        readonly List<FeelsmithObject> children = new List<FeelsmithObject>();
        // Those that it has a part in; some may have ended.
        readonly List<ulong> plays = new List<ulong>(4);
        FeelsmithWorld world;
        ulong handle;
        Vector3 owedWay;
        bool isDescribed, isHandedOut;
        // What it shows, to show again in another world.
        string gauge, caption;
        Gauge reading;

        /// <summary>For calls on the world's Effects; 0 while it is in no world. From then on, its place is read in every frame.</summary>
        public ulong Handle
        {
            get
            {
                isHandedOut = true;
                Wake();
                return handle;
            }
        }

        /// <summary>How fast its own movement should run: 0 in a hit-stop that holds only it.</summary>
        public float TimeScale { get { return handle != 0 ? world.Effects.PoseOf(handle).TimeScale : 1; } }
        internal Wearer Wearer { get; private set; }
        /// <summary>Its place among those that the world follows; -1 while nothing plays on it.</summary>
        internal int Slot { get; set; } = -1;

        /// <summary>Handle this to move it yourself. With no handler, knockback goes through its CharacterController,
        /// Rigidbody or Rigidbody2D, or else is added to its position.</summary>
        public event Action<Vector3> Pushed;

        [ContextMenu("Play")]
        public void Play() { Play(cue, 3120); }

        /// <summary>As Feel.Play does. Returns a handle for Effects.Stop and Effects.Adjust.</summary>
        public ulong Play(string cueName, double amount = 0, float strength = 1, float share = 1, Vector3? direction = null)
        {
            return Feel.Play(cueName, this, amount, null, strength, share, direction).Handle;
        }

        /// <summary>Shows a bar, such as "bars.health", above an object of this height. Null hides it.</summary>
        public void Show(string gauge, float ratio, float height = 1) { Feel.Show(gauge, this, ratio, size: new Vector2(height, height)); }

        internal static GameObject GameObjectOf(Object target)
        {
            return target == null ? null : target is Component ? ((Component)target).gameObject : target as GameObject;
        }

        /// <summary>Null for a target that has been destroyed.</summary>
        internal static FeelsmithObject On(Object target)
        {
            if (target == null)
                return null;
            GameObject holder = GameObjectOf(target);
            if (holder == null || !holder.scene.IsValid())
            {
                Log.Error(target.name + " is an asset. Give a GameObject or a component that is in a scene.");
                return null;
            }
            FeelsmithObject known;
            return holder.TryGetComponent(out known) ? known : holder.AddComponent<FeelsmithObject>();
        }

        internal Playing Play(string cueName, Trigger trigger, FeelsmithObject source, Vector3? direction, Vector3? point, string words)
        {
            if (!Stage.IsOpen() || !Prepare())
                return default(Playing);
            int generations = world.Effects.ChildDepth(cueName ?? "");
            Adopt(generations);
            trigger.Object = handle;
            trigger.Source = source != null && source.Prepare() && source.world == world ? source.handle : 0;
            trigger.Direction = Plain.Of(direction ?? (trigger.Source != 0 ? Vector3.zero : -Wearer.Facing));
            Bounds art;
            if (!point.HasValue && Wearer.FindArt(out art))
                point = art.center;
            trigger.HasPoint = point.HasValue ? 1 : 0;
            trigger.Point = Plain.Of(Wearer.ToRuntime(point ?? Vector3.zero));
            Playing playing = world.Play(cueName, trigger, words);
            Cast(playing.Handle, generations);
            if (trigger.Source != 0)
                source.Cast(playing.Handle, 0);
            LeaveIfDisabled();
            source?.LeaveIfDisabled();
            return playing;
        }

        internal void Show(string shown, Gauge given, string words, Vector2? extent)
        {
            gauge = shown;
            caption = words;
            reading = given;
            if (!Enabled.Contains(this) || !Stage.IsOpen() || !Prepare())
                return;
            Vector2 room = extent ?? Wearer.Extent;
            reading.Size = new Vec2 { X = room.x, Y = room.y };
            ShowGauge();
        }

        internal void Collect()
        {
            pickupTarget = true;
            if (Enabled.Contains(this) && Prepare())
                world.Effects.SetPickupTarget(handle, true);
        }

        /// <summary>False for one that is at NaN or past the limit, which would have the whole crowd refused.</summary>
        internal bool Locate(out ulong located, out Vec3 position, out Vec3 facing)
        {
            located = handle;
            Vector3 place = Wearer.ToRuntime(transform.position), front = Wearer.Facing;
            position = Plain.Of(place);
            facing = Plain.Of(front);
            bool isSomewhere = place.sqrMagnitude + front.sqrMagnitude < 1e17f;
            if (isSomewhere && !isDescribed && world.Capture != null)
                Describe(place);
            return isSomewhere;
        }

        /// <summary>Whether no effect needs to know where it is.</summary>
        internal bool IsIdle()
        {
            if (isHandedOut || pickupTarget || !string.IsNullOrEmpty(gauge))
                return false;
            while (plays.Count > 0 && !world.Effects.IsPlaying(plays[plays.Count - 1]))
                plays.RemoveAt(plays.Count - 1);
            return plays.Count == 0;
        }

        internal void Push(Vector3 way)
        {
            way = Wearer.WayFromRuntime(way);
            if (Pushed != null)
            {
                Pushed(way);
            }
            else if (!Knockback.MoveNow(gameObject, way))
            {
                if (owedWay.Equals(Vector3.zero))
                    world.MoveAtNextStep(this);
                owedWay += way;
            }
        }

        internal void MoveBody()
        {
            Knockback.MoveBody(gameObject, owedWay);
            owedWay = Vector3.zero;
        }

        internal void Join()
        {
            if (handle != 0 || (world = FeelsmithWorld.Current) == null)
                return;
            Wearer = Wearer ?? new Wearer(this);
            Wearer.Enter(world);
            try
            {
                handle = world.Effects.AddObject(Plain.Of(Wearer.ToRuntime(transform.position)), Wearer.IsOnHud);
            }
            catch (FeelsmithException error)
            {
                Log.Error(error.Message);
                return;
            }
            isDescribed = false;
            world.Add(handle, this);
            Wake();
            if (pickupTarget)
                world.Effects.SetPickupTarget(handle, true);
            if (!string.IsNullOrEmpty(gauge))
                ShowGauge();
        }

        internal void MoveToCurrentWorld()
        {
            Leave();
            Join();
        }

        // What the game has changed since it was enabled counts from this play on.
        bool Prepare()
        {
            if (handle != 0 && !Wearer.Refresh())
                Leave();
            Join();
            if (handle == 0)
                return false;
            Wake();
            ulong located;
            Vec3 position, facing;
            if (Locate(out located, out position, out facing))
                world.Effects.Place(located, position, facing);
            Native.fs_resize_object(world.Effects.World, handle, Plain.Factor(size));
            return true;
        }

        void Wake()
        {
            if (handle != 0)
                world.Followed.Add(this);
        }

        // Keeps it awake, with the children that it has just adopted, for as long as the play lasts.
        void Cast(ulong play, int generations)
        {
            for (int i = plays.Count == plays.Capacity ? plays.Count - 1 : -1; i >= 0; --i)
            {
                if (!world.Effects.IsPlaying(plays[i]))
                    plays.RemoveAt(i);
            }
            plays.Add(play);
            for (int i = 0; generations > 0 && i < children.Count; ++i)
                children[i].Cast(play, generations - 1);
        }

        // Not as it joins, since a game sets the name and the size after Instantiate has run OnEnable.
        void Describe(Vector3 place)
        {
            isDescribed = true;
            Bounds art;
            bool hasArt = Wearer.FindArt(out art) && art.min.sqrMagnitude + art.max.sqrMagnitude < 1e17f;
            world.Effects.Describe(handle, gameObject.name, Plain.Of(hasArt ? Wearer.ToRuntime(art.min) - place : Vector3.zero),
                                   Plain.Of(hasArt ? Wearer.ToRuntime(art.max) - place : Vector3.zero));
        }

        // Its enabled children, in their order in the hierarchy.
        void Adopt(int generations)
        {
            if (generations == 0)
                return;
            foreach (FeelsmithObject child in children)
            {
                if (child.handle != 0 && child.world == world)
                    Native.fs_adopt_object(world.Effects.World, child.handle, 0);
            }
            children.Clear();
            for (int i = 0; i < transform.childCount; ++i)
            {
                FeelsmithObject child = transform.GetChild(i).gameObject.activeInHierarchy ? On(transform.GetChild(i)) : null;
                if (child == null || !child.enabled || !child.Prepare() || child.world != world)
                    continue;
                Native.fs_adopt_object(world.Effects.World, child.handle, handle);
                children.Add(child);
                child.Adopt(generations - 1);
            }
        }

        void ShowGauge()
        {
            try
            {
                reading.Object = handle;
                reading.Key = gauge == null ? 0 : world.Effects.KeyOf(gauge);
                world.Effects.Show(reading, caption);
            }
            catch (FeelsmithException error)
            {
                Log.Error(error.Message);
            }
        }

        // Such a one joins only for the length of a call.
        void LeaveIfDisabled()
        {
            if (!Enabled.Contains(this))
                Leave();
        }

        void Leave()
        {
            owedWay = Vector3.zero;
            plays.Clear();
            if (handle != 0)
                world.Remove(handle);
            handle = 0;
        }

        void OnEnable()
        {
            Enabled.Add(this);
            Join();
        }

        void OnDisable()
        {
            Enabled.Remove(this);
            gauge = null;
            Leave();
        }
    }
}
