using System;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Feelsmith
{
    /// <summary>All that a game's scripts need. A target is any GameObject or component, and needs no set-up.
    /// Nothing here throws: a mistake is logged once, and with no world or no library the calls do nothing.</summary>
    public static class Feel
    {
        /// <summary>A signal's name, the object that it played on if any, and its value.</summary>
        public static event Action<string, GameObject, double> Signalled;
        /// <summary>A pickup's name, the object that it reached, and its part of the amount.</summary>
        public static event Action<string, GameObject, double> Arrived;
        /// <summary>The low and the high motor have changed, for a pad that the Input System does not drive.</summary>
        public static event Action<float, float> Vibrated;

        internal static float Shake = 1, Flashes = 1, Distortion = 1, Vibration = 1;

        /// <param name="amount">What floating text shows.</param>
        /// <param name="source">Who caused it. The blow goes from there to the target.</param>
        /// <param name="share">Damage over maximum health, which scales knockback.</param>
        /// <param name="direction">Of the blow. With neither this nor a source, it pushes the target backwards.</param>
        /// <param name="point">Where particles start; the middle of the target's art if left out.</param>
        /// <param name="words">What floating text shows in place of the amount.</param>
        /// <param name="held">Its presses stay down until it is stopped.</param>
        public static Playing Play(string cue, Object target = null, double amount = 0, Object source = null, float strength = 1,
                                   float share = 1, Vector3? direction = null, Vector3? point = null, string words = null, bool held = false)
        {
            var trigger = new Trigger { Amount = amount, Strength = strength, Share = share, Held = held ? 1 : 0 };
            FeelsmithObject on = FeelsmithObject.On(target);
            if (on != null)
                return on.Play(cue, trigger, FeelsmithObject.On(source), direction, point, words);
            if (!ReferenceEquals(target, null) || !Stage.IsOpen())
                return default(Playing);
            trigger.Direction = Plain.Of(direction ?? Vector3.zero);
            trigger.Point = Plain.Of(point ?? Vector3.zero);
            trigger.HasPoint = point.HasValue ? 1 : 0;
            return FeelsmithWorld.Current.Play(cue, trigger, words);
        }

        /// <summary>Shows a bar, a pattern or a counter, such as "bars.health", until the target is given another. Null hides it.</summary>
        /// <param name="ratio">How full a bar is.</param>
        /// <param name="amount">A counter's number.</param>
        /// <param name="size">The target's width, and its height above its origin; those of its art if left out.</param>
        public static void Show(string gauge, Object target, float ratio = 1, double amount = 0, string caption = null, Vector2? size = null)
        {
            FeelsmithObject.On(target)?.Show(gauge, new Gauge { Ratio = ratio, Amount = amount }, caption, size);
        }

        /// <summary>Pickups fly to the last target that was given.</summary>
        public static void CollectAt(Object target) { FeelsmithObject.On(target)?.Collect(); }

        /// <summary>A value for cues to follow, such as "danger".</summary>
        public static void SetValue(string name, float value)
        {
            try
            {
                foreach (FeelsmithWorld world in Stage.Worlds)
                    world.Effects.SetValue(name, value);
            }
            catch (FeelsmithException error)
            {
                Log.Error(error.Message);
            }
        }

        /// <summary>What effects add to a named value: those on one object, or with none, on any.</summary>
        public static float ValueOf(string name, Object of = null)
        {
            GameObject owner = FeelsmithObject.GameObjectOf(of);
            float sum = 0;
            foreach (FeelsmithWorld world in Stage.Worlds)
                sum += ReferenceEquals(of, null) || owner != null ? world.ValueOf(name, owner) : 0;
            return sum;
        }

        /// <summary>Adds a named value to a float property of a component or a material, for as long as that lives.</summary>
        public static void Bind(string name, Object target, string property, Object of = null)
        {
            ValueBinding.Add(new ValueBinding { name = name, target = target, property = property, of = of });
        }

        /// <summary>The same for anything that can be read and written.</summary>
        public static void Bind(string name, Object target, Func<float> read, Action<float> write, Object of = null)
        {
            ValueBinding.Add(new ValueBinding(read, write) { name = name, target = target, of = of });
        }

        /// <summary>How fast the target's own movement should run: 0 in a hit-stop that holds only it.</summary>
        public static float TimeScaleOf(Object target)
        {
            GameObject holder = FeelsmithObject.GameObjectOf(target);
            FeelsmithObject known;
            return holder != null && holder.TryGetComponent(out known) ? known.TimeScale : 1;
        }

        /// <summary>As the current world's SaveCapture does.</summary>
        public static string SaveCapture(string path = null) { return Stage.IsOpen() ? FeelsmithWorld.Current.SaveCapture(path) : null; }

        /// <summary>A player's settings, each from 0 for none to 1 for as tuned. They outlast scenes.</summary>
        public static void SetComfort(float shake = 1, float flashes = 1, float distortion = 1, float vibration = 1)
        {
            Shake = Mathf.Clamp01(shake);
            Flashes = Mathf.Clamp01(flashes);
            Distortion = Mathf.Clamp01(distortion);
            Vibration = Mathf.Clamp01(vibration);
            foreach (FeelsmithWorld world in Stage.Worlds)
                world.TakeComfort();
        }

        internal static void Tell(EventKind kind, string name, GameObject target, double amount)
        {
            (kind == EventKind.Signal ? Signalled : Arrived)?.Invoke(name, target, amount);
        }

        internal static void TellMotors(float low, float high) { Vibrated?.Invoke(low, high); }

        // With domain reload off, statics outlast a run of the game.
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void ForgetTheLastRun()
        {
            Signalled = Arrived = null;
            Vibrated = null;
            SetComfort();
            ValueBinding.All.Clear();
            Log.Said.Clear();
            Stage.HasFailed = false;
        }
    }

    /// <summary>One play of a cue. It stays safe to use after it has ended, or if it never began.</summary>
    public struct Playing
    {
        readonly FeelsmithWorld world;
        readonly Effects effects;

        internal Playing(FeelsmithWorld world, ulong handle)
        {
            this.world = world;
            effects = world.Effects;
            Handle = handle;
        }

        public ulong Handle { get; }
        public bool IsPlaying { get { return IsKnown && effects.IsPlaying(Handle); } }
        bool IsKnown { get { return effects != null && world.Effects == effects; } }

        public void Stop(Ending ending = Ending.Gently)
        {
            if (IsKnown)
                effects.Stop(Handle, ending);
        }

        /// <summary>Multiplies the strength that it was played with, and its speed; 0 holds it still.</summary>
        public void Adjust(float strength, float speed = 1)
        {
            if (IsKnown)
                effects.Adjust(Handle, Plain.Factor(strength), Plain.Factor(speed));
        }
    }
}
