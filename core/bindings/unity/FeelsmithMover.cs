using System;
using UnityEngine;

namespace Feelsmith
{
    /// <summary>Runs and jumps as the preset's hero does, at any rate, and plays the hero's cues on the body.
    /// The game moves the body, through its own collision.</summary>
    public sealed class FeelsmithMover
    {
        readonly Component body;
        readonly Feat[] feats = new Feat[Native.MaxFeats];
        Mover mover;

        /// <param name="body">Its origin is at its feet.</param>
        public FeelsmithMover(Component body) { this.body = body; }

        /// <summary>It has jumped, reached its apex, landed, turned or made a stride.</summary>
        public event Action<FeatKind> Did;

        /// <summary>Where the camera should look, with the dead zone, the look-ahead and the smoothing.</summary>
        public Vector3 Focus { get { return mover.Focus.Vector(); } }
        /// <summary>How far sideways the body may slip if its head is about to clip a corner.</summary>
        public float Nudge { get { return mover.Nudge; } }

        /// <summary>The velocity for the next <paramref name="seconds"/>. With no running world, the one that it is given.</summary>
        /// <param name="run">Along the ground; a length of 1 is full speed.</param>
        /// <param name="jump">Whether the button is down.</param>
        /// <param name="velocity">The last that this gave, less what collision took; or a launch.</param>
        public Vector3 Steer(Vector3 run, bool jump, Vector3 velocity, bool grounded, float seconds)
        {
            FeelsmithWorld world = FeelsmithWorld.Current;
            if (!Stage.IsOpen())
                return velocity;
            Vector3 feet = body.transform.position;
            mover.Run = Plain.Of(run);
            mover.JumpHeld = jump ? 1 : 0;
            mover.Grounded = grounded ? 1 : 0;
            mover.Position = Plain.Of(feet);
            mover.Velocity = Plain.Of(velocity);
            int count = 0;
            try
            {
                count = world.Effects.Move(ref mover, seconds, feats);
            }
            catch (FeelsmithException error)
            {
                Log.Error(error.Message);
            }
            for (int i = 0; i < count; ++i)
            {
                Feat feat = feats[i];
                if (feat.Entry >= 0 && world.Effects != null)
                    Feel.Play(world.Catalogue.EntryName(feat.Entry), body, strength: feat.Strength, direction: feat.Direction.Vector(), point: feet);
                Did?.Invoke(feat.Kind);
            }
            return mover.Velocity.Vector();
        }

        /// <summary>Starts afresh, as after a teleport.</summary>
        public void Reset() { mover = default(Mover); }
    }
}
