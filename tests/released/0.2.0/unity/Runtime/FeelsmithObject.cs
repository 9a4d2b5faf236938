using UnityEngine;

namespace Feelsmith
{
    /// <summary>Lets cues play on this Transform. Knockback moves it; everything else shows on its body.</summary>
    public sealed class FeelsmithObject : MonoBehaviour
    {
        [Tooltip("What squashes, recoils and turns, best a child that holds the model. This Transform if empty.")]
        public Transform body;
        [Tooltip("The cue that Play() plays, for buttons, animation events and this component's menu.")]
        public string cue = "hit";

        FeelsmithWorld world;
        ulong handle;
        Vector3 restScale, offset, placed;
        Quaternion turn = Quaternion.identity;

        [ContextMenu("Play")]
        public void Play() { Play(cue, 3120); }

        /// <param name="amount">What floating text shows.</param>
        /// <param name="share">Damage over maximum health, which scales knockback.</param>
        /// <param name="direction">Where knockback pushes; backwards if left out.</param>
        public void Play(string cueName, double amount = 0, float strength = 1, float share = 1, Vector3? direction = null)
        {
            Place();
            world.Effects.Play(cueName, new Trigger
            {
                Object = handle, Amount = amount, Strength = strength, Share = share,
                Direction = Plain(direction ?? -transform.forward),
            });
        }

        internal void Place()
        {
            placed = body == transform ? transform.position - offset : transform.position;
            world.Effects.Place(handle, Plain(placed), Plain(transform.forward));
        }

        internal void Show()
        {
            ObjectPose pose = world.Effects.PoseOf(handle);
            transform.position += Vector(pose.Position) - placed;
            // An object's own +X is its forward, which Unity calls +Z.
            Apply(Vector(pose.Offset), new Vector3(pose.Scale.Z, pose.Scale.Y, pose.Scale.X),
                  Quaternion.Euler(-pose.Rotation.Z, pose.Rotation.Y, pose.Rotation.X));
        }

        // Each takes the last one back first, so the game stays free to move and turn the body.
        void Apply(Vector3 newOffset, Vector3 scale, Quaternion newTurn)
        {
            if (!newOffset.Equals(offset))
                body.position += newOffset - offset;
            if (!newTurn.Equals(turn))
                body.localRotation = body.localRotation * Quaternion.Inverse(turn) * newTurn;
            body.localScale = Vector3.Scale(restScale, scale);
            offset = newOffset;
            turn = newTurn;
        }

        void OnEnable()
        {
            world = FeelsmithWorld.Current;
            if (world == null)
                throw new FeelsmithException("Add a Feelsmith World to the scene.");
            if (body == null)
                body = transform;
            restScale = body.localScale;
            handle = world.Effects.AddObject(Plain(transform.position));
            world.Objects.Add(this);
        }

        void OnDisable()
        {
            if (world == null || !world.Objects.Remove(this))
                return;
            Apply(Vector3.zero, Vector3.one, Quaternion.identity);
            if (world.Effects != null)
                world.Effects.RemoveObject(handle);
        }

        internal static Vector3 Vector(Vec3 plain) { return new Vector3(plain.X, plain.Y, plain.Z); }

        static Vec3 Plain(Vector3 vector) { return new Vec3(vector.x, vector.y, vector.z); }
    }
}
