// The few Unity types that the components use, recording what is done to them.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public class ContextMenu : Attribute { public ContextMenu(string text) { } }
    public class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
    public class RequireComponent : Attribute { public RequireComponent(Type first, Type second) { } }

    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 zero { get { return new Vector3(); } }
        public static Vector3 one { get { return new Vector3(1, 1, 1); } }
        public static Vector3 Scale(Vector3 a, Vector3 b) { return new Vector3(a.x * b.x, a.y * b.y, a.z * b.z); }
        public static Vector3 operator +(Vector3 a, Vector3 b) { return new Vector3(a.x + b.x, a.y + b.y, a.z + b.z); }
        public static Vector3 operator *(Vector3 a, float b) { return new Vector3(a.x * b, a.y * b, a.z * b); }
        public static Vector3 operator -(Vector3 a) { return a * -1; }
        public static Vector3 operator -(Vector3 a, Vector3 b) { return a + -b; }
    }

    // Angles simply add here, which is enough to see that turns are taken back.
    public struct Quaternion
    {
        public Vector3 eulerAngles;
        public static Quaternion identity { get { return new Quaternion(); } }
        public static Quaternion Euler(float x, float y, float z) { return new Quaternion { eulerAngles = new Vector3(x, y, z) }; }
        public static Quaternion Inverse(Quaternion a) { return new Quaternion { eulerAngles = -a.eulerAngles }; }
        public static Quaternion operator *(Quaternion a, Quaternion b) { return new Quaternion { eulerAngles = a.eulerAngles + b.eulerAngles }; }
    }

    public struct Color { public Color(float r, float g, float b, float a) { } }
    public struct Matrix4x4 { public static Matrix4x4 identity { get { return new Matrix4x4(); } } }
    public enum FilterMode { Point, Bilinear }

    public class Object
    {
        public static void Destroy(Object target) { }
    }

    public class GameObject : Object
    {
        public readonly Transform transform = new Transform();
        public readonly List<Component> Components = new List<Component>();
        public int layer = 0;

        public T AddComponent<T>() where T : Component, new()
        {
            Components.Add(new T { gameObject = this });
            return (T)Components.Last();
        }

        public void SendMessage(string name)
        {
            foreach (Component component in Components.ToArray())
                component.GetType().GetMethod(name, BindingFlags.NonPublic | BindingFlags.Instance)?.Invoke(component, null);
        }
    }

    public class Component : Object
    {
        public GameObject gameObject;
        public Transform transform { get { return gameObject.transform; } }
        public T GetComponent<T>() { return gameObject.Components.OfType<T>().First(); }
    }

    public class MonoBehaviour : Component { }

    public class Transform : Object
    {
        public Vector3 position, localScale = Vector3.one;
        public Vector3 right = new Vector3(1, 0, 0), up = new Vector3(0, 1, 0), forward = new Vector3(0, 0, 1);
        public Quaternion localRotation;
    }

    public class Camera : Component { public static Camera main = new GameObject().AddComponent<Camera>(); }
    public class TextAsset : Object { public byte[] bytes; }
    public class Texture2D : Object { public FilterMode filterMode; }
    public class AudioClip : Object { }
    public class Shader : Object { public static Shader Find(string name) { return new Shader(); } }

    public class Material : Object
    {
        public Texture2D mainTexture;
        public Material(Shader shader) { }
    }

    public class AudioSource : Component
    {
        public static int Plays;
        public AudioClip clip;
        public float volume, pitch;
        public bool loop, isPlaying = false;
        public void Play() { Plays += clip != null && volume > 0 && pitch > 0 ? 1 : 0; }
    }

    public class Mesh : Object
    {
        public int Quads;
        public void Clear() { Quads = 0; }
        public void SetVertices(List<Vector3> corners) { Quads = corners.Count / 4; }
        public void SetUVs(int channel, List<Vector2> uvs) { }
        public void SetColors(List<Color> colours) { }
        public void SetTriangles(List<int> triangles, int submesh) { }
    }

    public static class Graphics
    {
        public static int Quads;
        public static void DrawMesh(Mesh mesh, Matrix4x4 matrix, Material material, int layer) { Quads += mesh.Quads; }
    }

    public static class Time { public static float unscaledDeltaTime = 1 / 60f; }

    public static class Resources
    {
        public static T Load<T>(string path) where T : Object
        {
            string file = "Resources/" + path + (typeof(T) == typeof(Texture2D) ? ".png" : ".wav");
            return File.Exists(file) ? Activator.CreateInstance<T>() : null;
        }
    }
}
