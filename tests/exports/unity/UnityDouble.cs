// The few Unity types that the components use, recording what is done to them.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using UnityEngine.Rendering;

namespace UnityEngine
{
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public class ContextMenu : Attribute { public ContextMenu(string text) { } }
    public class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
    public class RequireComponent : Attribute { public RequireComponent(Type first, Type second) { } }

    public struct Vector4 { public Vector4(float x, float y, float z, float w) { } }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 zero { get { return new Vector3(); } }
        public static Vector3 one { get { return new Vector3(1, 1, 1); } }
        public static Vector3 forward { get { return new Vector3(0, 0, 1); } }
        public bool Equals(Vector3 other) { return x == other.x && y == other.y && z == other.z; }
        public static float Dot(Vector3 a, Vector3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
        public static Vector3 Scale(Vector3 a, Vector3 b) { return new Vector3(a.x * b.x, a.y * b.y, a.z * b.z); }
        public static Vector3 operator +(Vector3 a, Vector3 b) { return new Vector3(a.x + b.x, a.y + b.y, a.z + b.z); }
        public static Vector3 operator *(Vector3 a, float b) { return new Vector3(a.x * b, a.y * b, a.z * b); }
        public static Vector3 operator -(Vector3 a) { return a * -1; }
        public static Vector3 operator -(Vector3 a, Vector3 b) { return a + -b; }
    }

    public struct Quaternion
    {
        public float x, y, z, w;
        public Quaternion(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; }
        public bool Equals(Quaternion other) { return x == other.x && y == other.y && z == other.z && w == other.w; }

        public static Quaternion operator *(Quaternion a, Quaternion b)
        {
            return new Quaternion(a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y + a.y * b.w + a.z * b.x - a.x * b.z,
                                  a.w * b.z + a.z * b.w + a.x * b.y - a.y * b.x, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z);
        }
    }

    public struct Color32 { public byte r, g, b, a; }
    public struct Bounds { public Bounds(Vector3 centre, Vector3 size) { } }
    public struct Matrix4x4 { public static Matrix4x4 identity { get { return new Matrix4x4(); } } }
    public enum FilterMode { Point, Bilinear, Trilinear }
    public enum TextureWrapMode { Repeat, Clamp }
    public enum TextureFormat { RGBA32 }

    public class Object
    {
        public static void Destroy(Object target) { }
    }

    public class GameObject : Object
    {
        public readonly Transform transform = new Transform();
        public readonly List<Component> Components = new List<Component>();
        readonly Dictionary<string, Action> messages = new Dictionary<string, Action>();
        public int layer = 0;

        public T AddComponent<T>() where T : Component, new()
        {
            var added = new T { gameObject = this };
            Components.Add(added);
            foreach (string name in new[] { "OnEnable", "OnDisable", "Update", "LateUpdate" })
            {
                MethodInfo method = typeof(T).GetMethod(name, BindingFlags.NonPublic | BindingFlags.Instance);
                if (method != null)
                    messages[name] = (messages.ContainsKey(name) ? messages[name] : null) + (Action)Delegate.CreateDelegate(typeof(Action), added, method);
            }
            return added;
        }

        public void SendMessage(string name) { messages[name](); }
    }

    public class Component : Object
    {
        public GameObject gameObject;
        public Transform transform { get { return gameObject.transform; } }
        public T GetComponent<T>() { return gameObject.Components.OfType<T>().First(); }
    }

    public class MonoBehaviour : Component { }

    // It has no parent.
    public class Transform : Object
    {
        public Vector3 position, localScale = Vector3.one;
        public Vector3 right = new Vector3(1, 0, 0), up = new Vector3(0, 1, 0), forward = Vector3.forward;
        public Quaternion localRotation = new Quaternion(0, 0, 0, 1);
        public Vector3 localPosition { get { return position; } set { position = value; } }
        public Vector3 lossyScale { get { return localScale; } }
    }

    public class Camera : Component
    {
        public static Camera main;
        public bool orthographic = true;
        public float orthographicSize = 5, fieldOfView = 60, nearClipPlane = 0.3f;
        public int pixelWidth = 1920, pixelHeight = 1080;
    }

    public class TextAsset : Object { public byte[] bytes; }

    public class Texture2D : Object
    {
        public FilterMode filterMode;
        public TextureWrapMode wrapMode;
        public float mipMapBias;
        public Texture2D() { }
        public Texture2D(int width, int height, TextureFormat format, bool mipChain) { }
        public void SetPixels32(Color32[] pixels) { }
        public void Apply() { }
    }

    public class AudioClip : Object { }

    public class Shader : Object
    {
        public static Shader Find(string name)
        {
            return Directory.GetFiles("Resources", "*.shader").Any(file => File.ReadAllText(file).Contains('"' + name + '"')) ? new Shader() : null;
        }
    }

    public class Material : Object
    {
        public Texture2D mainTexture;
        public int renderQueue;
        public Material(Shader shader) { if (shader == null) throw new ArgumentNullException("shader"); }
        public void SetFloat(string name, float value) { }
        public void SetVector(string name, Vector4 value) { }
    }

    public class AudioSource : Component
    {
        public static int Plays;
        public AudioClip clip;
        public float volume, pitch, panStereo;
        public bool loop, isPlaying = false;
        public void Play() { Plays += clip != null && volume > 0 && pitch > 0 ? 1 : 0; }
        public void Stop() { }
    }

    public class Mesh : Object
    {
        public int Quads;
        public Bounds bounds;
        int vertexRoom, indexRoom, stride;

        public void SetVertexBufferParams(int count, params VertexAttributeDescriptor[] layout) { vertexRoom = count; stride = layout.Sum(each => each.Bytes); }
        public void SetIndexBufferParams(int count, IndexFormat format) { indexRoom = count; }
        public void SetIndexBufferData<T>(T[] data, int from, int to, int count, MeshUpdateFlags flags) { Require(to + count <= indexRoom); }

        public void SetVertexBufferData<T>(T[] data, int from, int to, int count, int stream, MeshUpdateFlags flags)
        {
            Require(to + count <= vertexRoom && Marshal.SizeOf(typeof(T)) == stride);
        }

        public void SetSubMesh(int index, SubMeshDescriptor part, MeshUpdateFlags flags)
        {
            Require(part.indexCount <= indexRoom);
            Quads = part.indexCount / 6;
        }

        static void Require(bool fits) { if (!fits) throw new ArgumentException("The data does not fit the mesh's buffer."); }
    }

    public static class Graphics
    {
        public static int Quads;
        public static void DrawMesh(Mesh mesh, Matrix4x4 matrix, Material material, int layer, Camera camera) { Quads += mesh.Quads; }
    }

    public static class Time { public static float unscaledDeltaTime = 1 / 60f, timeScale = 1; }

    public static class Debug
    {
        public static readonly List<string> Warnings = new List<string>();
        public static void LogWarning(string text) { Warnings.Add(text); }
    }

    public static class Resources
    {
        public static T Load<T>(string path) where T : Object
        {
            string file = "Resources/" + path + (typeof(T) == typeof(Texture2D) ? ".png" : ".wav");
            return File.Exists(file) ? Activator.CreateInstance<T>() : null;
        }
    }
}

namespace UnityEngine.Rendering
{
    [Flags] public enum MeshUpdateFlags { DontValidateIndices = 1, DontRecalculateBounds = 8 }
    public enum CompareFunction { LessEqual = 4, Always = 8 }
    public enum IndexFormat { UInt32 }
    public enum VertexAttribute { Position, Normal, Color, TexCoord0 }
    public enum VertexAttributeFormat { Float32, UNorm8 }

    public struct VertexAttributeDescriptor
    {
        public readonly int Bytes;
        public VertexAttributeDescriptor(VertexAttribute attribute, VertexAttributeFormat format, int dimension) { Bytes = dimension * (format == VertexAttributeFormat.Float32 ? 4 : 1); }
    }

    public struct SubMeshDescriptor
    {
        public int indexCount, vertexCount;
        public SubMeshDescriptor(int indexStart, int indexCount) { this.indexCount = indexCount; vertexCount = 0; }
    }
}
