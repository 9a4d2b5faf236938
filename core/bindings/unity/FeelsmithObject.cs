using System;
using System.Collections.Generic;
using UnityEngine;

namespace Feelsmith
{
    /// <summary>Lets cues play on this Transform. Knockback moves it; everything else shows on its body.</summary>
    public sealed class FeelsmithObject : MonoBehaviour
    {
        internal static readonly HashSet<FeelsmithObject> Enabled = new HashSet<FeelsmithObject>();

        [Tooltip("What squashes, recoils and turns, best a child that holds the model. This Transform if empty.")]
        public Transform body;
        [Tooltip("The cue that Play() plays, for buttons, animation events and this component's menu.")]
        public string cue = "hit";
        [Tooltip("Pickups fly to the last object that was enabled with this on.")]
        public bool pickupTarget;

        FeelsmithWorld world;
        bool isPosed;
        Vector3 offset, ownPosition, ownScale, posedPosition, posedScale;
        Quaternion ownRotation, posedRotation;

        /// <summary>For calls on the world's Effects; 0 while it is in no world.</summary>
        public ulong Handle { get; private set; }

        /// <summary>Handle this to send knockback through your own collision, as with CharacterController.Move.
        /// With no handler it is added to the position.</summary>
        public event Action<Vector3> Pushed;

        internal Vector3 Position { get { return isPosed && body == transform ? transform.position - offset : transform.position; } }

        internal Vector3 Facing
        {
            get { return !world.flat ? transform.forward : transform.lossyScale.x < 0 ? -transform.right : transform.right; }
        }

        Effects Effects
        {
            get
            {
                if (Handle == 0)
                    throw new FeelsmithException("Enable this object, and add a Feelsmith World to the scene.");
                return world.Effects;
            }
        }

        [ContextMenu("Play")]
        public void Play() { Play(cue, 3120); }

        /// <summary>Returns a handle for Effects.Stop and Effects.Adjust.</summary>
        /// <param name="amount">What floating text shows.</param>
        /// <param name="share">Damage over maximum health, which scales knockback.</param>
        /// <param name="direction">Where knockback pushes; backwards if left out.</param>
        public ulong Play(string cueName, double amount = 0, float strength = 1, float share = 1, Vector3? direction = null)
        {
            Effects.Place(Handle, FeelsmithWorld.Plain(Position), FeelsmithWorld.Plain(Facing));
            return Effects.Play(cueName, new Trigger
            {
                Object = Handle, Amount = amount, Strength = strength, Share = share,
                Direction = FeelsmithWorld.Plain(direction ?? -Facing),
            });
        }

        /// <summary>Shows a bar, such as "bars.health", above an object of this height. Null hides it.</summary>
        public void Show(string gauge, float ratio, float height = 1)
        {
            Effects.Show(new Gauge
            {
                Object = Handle, Key = gauge == null ? 0 : Effects.KeyOf(gauge), Ratio = ratio,
                Size = new Vec2 { X = height, Y = height },
            });
        }

        internal void Push(Vector3 way)
        {
            if (Pushed != null)
                Pushed(way);
            else
                transform.position += way;
        }

        internal void Lay(ObjectPose pose)
        {
            TakePoseBack();
            ownPosition = body.localPosition;
            ownRotation = body.localRotation;
            ownScale = body.localScale;
            body.position += offset = FeelsmithWorld.Vector(pose.Offset);
            body.localRotation = ownRotation * new Quaternion(pose.Turn.X, pose.Turn.Y, pose.Turn.Z, pose.Turn.W);
            body.localScale = Vector3.Scale(ownScale, FeelsmithWorld.Vector(pose.Scale));
            posedPosition = body.localPosition;
            posedRotation = body.localRotation;
            posedScale = body.localScale;
            isPosed = true;
        }

        // What the game has written since stays.
        internal void TakePoseBack()
        {
            if (isPosed && body != null)
            {
                if (body.localPosition.Equals(posedPosition))
                    body.localPosition = ownPosition;
                else
                    body.position -= offset;
                if (body.localRotation.Equals(posedRotation))
                    body.localRotation = ownRotation;
                if (body.localScale.Equals(posedScale))
                    body.localScale = ownScale;
            }
            isPosed = false;
        }

        internal void Join()
        {
            if (Handle != 0 || FeelsmithWorld.Current == null)
                return;
            world = FeelsmithWorld.Current;
            Handle = world.Add(this);
            if (pickupTarget)
                Effects.SetPickupTarget(Handle, true);
        }

        internal void Leave()
        {
            TakePoseBack();
            if (Handle != 0)
                world.Remove(Handle);
            Handle = 0;
        }

        void OnEnable()
        {
            if (body == null)
                body = transform;
            Enabled.Add(this);
            Join();
        }

        void OnDisable()
        {
            Enabled.Remove(this);
            Leave();
        }
    }
}
