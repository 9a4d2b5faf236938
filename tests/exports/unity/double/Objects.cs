// Objects, components and their hierarchy. One that has been destroyed equals null, and throws when it is used.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public sealed class ContextMenu : Attribute { public ContextMenu(string text) { } }
    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string text) { } }
    public sealed class DisallowMultipleComponent : Attribute { }
    public enum RuntimeInitializeLoadType { SubsystemRegistration }
    public sealed class RuntimeInitializeOnLoadMethodAttribute : Attribute { public RuntimeInitializeOnLoadMethodAttribute(RuntimeInitializeLoadType when) { } }
    public sealed class WaitForEndOfFrame { }
    public struct Scene { internal bool Valid; public bool IsValid() { return Valid; } }

    public sealed class DefaultExecutionOrder : Attribute
    {
        public readonly int order;
        public DefaultExecutionOrder(int order) { this.order = order; }
    }

    public sealed class RequireComponent : Attribute
    {
        internal readonly Type[] Types;
        public RequireComponent(params Type[] types) { Types = types; }
    }

    public class Object
    {
        public string name = "";
        internal bool Dead;

        public Object() { Player.Living.Add(this); }
        public static bool operator ==(Object a, Object b) { return ReferenceEquals(a, b) || ((object)a == null && b.Dead) || ((object)b == null && a.Dead); }
        public static bool operator !=(Object a, Object b) { return !(a == b); }
        public override bool Equals(object other) { return ReferenceEquals(this, other); }
        public override int GetHashCode() { return System.Runtime.CompilerServices.RuntimeHelpers.GetHashCode(this); }
        public static void DontDestroyOnLoad(GameObject kept) { kept.Kept = true; }

        /// <summary>It is disabled at once, and goes before the frame is drawn.</summary>
        public static void Destroy(Object target)
        {
            if (target == null)
                return;
            (target as GameObject)?.SetActive(false);
            Player.Doomed.Add(target);
        }

        internal virtual void Die()
        {
            Dead = true;
            Player.Living.Remove(this);
        }

        internal T Alive<T>(T value)
        {
            if (Dead)
                throw new InvalidOperationException("The " + GetType().Name + " has been destroyed, but you are still trying to access it.");
            return value;
        }
    }

    public sealed class GameObject : Object
    {
        internal readonly List<Component> Components = new List<Component>();
        internal bool Kept;
        public bool IsPrefab;
        public int layer;

        public GameObject(string name = "")
        {
            this.name = name;
            Components.Add(new Transform { Holder = this });
        }

        public Transform transform { get { return Alive((Transform)Components[0]); } }
        public Scene scene { get { return new Scene { Valid = !IsPrefab }; } }
        public bool activeSelf { get; private set; } = true;
        public bool activeInHierarchy { get { return activeSelf && (transform.parent == null || transform.parent.gameObject.activeInHierarchy); } }

        public void SetActive(bool active)
        {
            activeSelf = Alive(active);
            Notify();
        }

        public T AddComponent<T>() where T : Component { return (T)AddComponent(typeof(T)); }

        public Component AddComponent(Type type)
        {
            foreach (Type needed in type.GetCustomAttribute<RequireComponent>()?.Types ?? new Type[0])
            {
                if (!Components.Exists(needed.IsInstanceOfType))
                    AddComponent(needed);
            }
            var added = (Component)Activator.CreateInstance(type, true);
            added.Holder = Alive(this);
            if (added is RectTransform)
            {
                ((RectTransform)added).SetParent(transform.parent, false);
                transform.SetParent(null, false);
                transform.Die();
                Components[0] = added;
                return added;
            }
            Components.Add(added);
            if (added is MonoBehaviour)
                Player.Enlist((MonoBehaviour)added);
            return added;
        }

        public T[] GetComponents<T>() { return Components.OfType<T>().ToArray(); }

        public bool TryGetComponent<T>(out T found) where T : class
        {
            found = null;
            for (int i = 0; i < Alive(Components).Count && found == null; ++i)
                found = Components[i] as T;
            return found != null;
        }

        internal void Notify()
        {
            for (int i = 0; i < Components.Count; ++i)
                (Components[i] as MonoBehaviour)?.Notify();
            for (int i = 0; i < transform.childCount; ++i)
                transform.GetChild(i).gameObject.Notify();
        }

        internal override void Die()
        {
            while (transform.childCount > 0)
                transform.GetChild(0).gameObject.Die();
            transform.SetParent(null, false);
            Components.ForEach(each => each.Die());
            base.Die();
        }
    }

    public class Component : Object
    {
        internal GameObject Holder;
        public GameObject gameObject { get { return Alive(Holder); } }
        public Transform transform { get { return gameObject.transform; } }
        public bool TryGetComponent<T>(out T found) where T : class { return gameObject.TryGetComponent(out found); }

        public T GetComponent<T>() where T : class
        {
            T found;
            TryGetComponent(out found);
            return found;
        }

        public T GetComponentInParent<T>(bool includeInactive = false) where T : class
        {
            return GetComponent<T>() ?? transform.parent?.GetComponentInParent<T>();
        }

        public T GetComponentInChildren<T>() where T : class
        {
            T found = GetComponent<T>();
            for (int i = 0; i < transform.childCount && found == null; ++i)
                found = transform.GetChild(i).gameObject.activeSelf ? transform.GetChild(i).GetComponentInChildren<T>() : null;
            return found;
        }

        public void GetComponentsInChildren<T>(List<T> found) where T : class
        {
            found.Clear();
            Gather(found);
        }

        void Gather<T>(List<T> found) where T : class
        {
            if (!gameObject.activeInHierarchy)
                return;
            foreach (Component each in gameObject.Components)
            {
                if (each is T)
                    found.Add(each as T);
            }
            for (int i = 0; i < transform.childCount; ++i)
                transform.GetChild(i).Gather(found);
        }
    }

    public class Behaviour : Component
    {
        bool on = true;
        public bool enabled { get { return on; } set { on = Alive(value); (this as MonoBehaviour)?.Notify(); } }
    }

    public class MonoBehaviour : Behaviour
    {
        internal readonly Dictionary<string, Action> Messages = new Dictionary<string, Action>();
        internal IEnumerator Coroutine;
        internal bool Running, Started;
        internal int Order;

        public void StartCoroutine(IEnumerator routine) { (Coroutine = routine).MoveNext(); }

        public void SendMessage(string message)
        {
            Action method;
            if (Messages.TryGetValue(message, out method))
                method();
        }

        internal void Notify() { Run(enabled && gameObject.activeInHierarchy); }

        internal void Run(bool running)
        {
            if (Running == running)
                return;
            Running = running;
            Coroutine = null;
            SendMessage(running ? "OnEnable" : "OnDisable");
        }
    }

    public class Transform : Component
    {
        readonly List<Transform> children = new List<Transform>();
        Vector3 place, size = Vector3.one;
        Quaternion turn = Quaternion.identity;

        public bool hasChanged;
        public Transform parent { get; private set; }
        public int childCount { get { return children.Count; } }
        public Transform GetChild(int index) { return children[index]; }
        public int GetSiblingIndex() { return parent.children.IndexOf(this); }

        public Vector3 localPosition { get { return Alive(place); } set { place = Write(value); } }
        public Vector3 localScale { get { return Alive(size); } set { size = Write(value); } }
        public Quaternion localRotation { get { return Alive(turn); } set { turn = Write(value); } }
        public Vector3 right { get { return rotation * Vector3.right; } }
        public Vector3 up { get { return rotation * Vector3.up; } }
        public Vector3 forward { get { return rotation * Vector3.forward; } }
        public Vector3 TransformPoint(Vector3 point) { return localToWorldMatrix.MultiplyPoint(point); }
        public Vector3 TransformVector(Vector3 way) { return localToWorldMatrix.MultiplyVector(way); }

        public Matrix4x4 localToWorldMatrix
        {
            get { return parent == null ? Matrix4x4.TRS(place, turn, size) : parent.localToWorldMatrix * Matrix4x4.TRS(place, turn, size); }
        }

        /// <summary>How often any position has been read.</summary>
        public static int Reads;

        public Vector3 position
        {
            get
            {
                ++Reads;
                return parent == null ? localPosition : parent.TransformPoint(localPosition);
            }
            set { localPosition = parent == null ? value : parent.Inward(value); }
        }

        public Quaternion rotation
        {
            get { return parent == null ? localRotation : parent.Outward(localRotation); }
            set { localRotation = parent == null ? value : parent.Inward(value); }
        }

        public Vector3 lossyScale
        {
            get
            {
                return new Vector3(Vector3.Dot(right, TransformVector(Vector3.right)), Vector3.Dot(up, TransformVector(Vector3.up)),
                                   Vector3.Dot(forward, TransformVector(Vector3.forward)));
            }
        }

        public void SetPositionAndRotation(Vector3 newPosition, Quaternion newRotation)
        {
            position = newPosition;
            rotation = newRotation;
        }

        public void SetParent(Transform next, bool worldPositionStays)
        {
            if (worldPositionStays)
                throw new NotSupportedException();
            parent?.children.Remove(this);
            parent = next?.Alive(next);
            next?.children.Add(this);
        }

        public void SetSiblingIndex(int index)
        {
            parent.children.Remove(this);
            parent.children.Insert(index, this);
        }

        T Write<T>(T value)
        {
            hasChanged = true;
            return Alive(value);
        }

        Vector3 Inward(Vector3 point)
        {
            Vector3 seen = Quaternion.Inverse(turn) * ((parent == null ? point : parent.Inward(point)) - place);
            return new Vector3(seen.x / size.x, seen.y / size.y, seen.z / size.z);
        }

        Quaternion Inward(Quaternion world) { return Mirrored(Quaternion.Inverse(turn) * (parent == null ? world : parent.Inward(world))); }

        Quaternion Outward(Quaternion own) { return parent == null ? turn * Mirrored(own) : parent.Outward(turn * Mirrored(own)); }

        Quaternion Mirrored(Quaternion own)
        {
            return new Quaternion(size.y * size.z < 0 ? -own.x : own.x, size.x * size.z < 0 ? -own.y : own.y, size.x * size.y < 0 ? -own.z : own.z, own.w);
        }
    }
}
