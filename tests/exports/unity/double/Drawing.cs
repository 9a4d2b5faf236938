// Renderers, materials and the UI, which record what they are given. There is no OnRenderImage, as in URP and HDRP.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEngine.Rendering;

namespace UnityEngine
{
    public enum FilterMode { Point, Bilinear, Trilinear }
    public enum TextureWrapMode { Repeat, Clamp }
    public enum TextureFormat { RGBA32 }
    public enum ColorSpace { Gamma, Linear }
    public enum RenderMode { ScreenSpaceOverlay, ScreenSpaceCamera, WorldSpace }
    public static class Screen { public static int width = 1920, height = 1080; }
    public static class SystemInfo { public static bool graphicsUVStartsAtTop; }
    public static class QualitySettings { public static ColorSpace activeColorSpace = ColorSpace.Linear; }
    public static class ScreenCapture
    {
        public static void CaptureScreenshotIntoRenderTexture(RenderTexture into) { into.name = "screen"; }
        public static Texture2D CaptureScreenshotAsTexture() { return new Texture2D { name = "screen" }; }
    }

    public static class ImageConversion
    {
        public static byte[] EncodeToJPG(this Texture2D texture, int quality) { return System.Text.Encoding.UTF8.GetBytes("JPEG of " + texture.name); }
    }

    public sealed class Sprite : Object { }
    public sealed class MaterialPropertyBlock { public int Value; }
    public sealed class Light : Behaviour { public float intensity { get; set; } }
    public class Texture : Object { public FilterMode filterMode; public TextureWrapMode wrapMode; }

    public struct SortingLayer
    {
        static readonly string[] Names = { "Background", "Default", "Foreground" };
        public int id;
        public static SortingLayer[] layers { get { return Array.ConvertAll(Names, name => new SortingLayer { id = NameToID(name) }); } }
        public static int NameToID(string name) { return name == Names[0] ? 77 : name == Names[2] ? -5 : 0; }
    }

    public sealed class Camera : Behaviour
    {
        public static Camera main;
        public bool orthographic = true;
        public Rect rect = new Rect(0, 0, 1, 1);
        public float orthographicSize = 5, fieldOfView = 60;

        public Vector3 WorldToScreenPoint(Vector3 point)
        {
            return (point - transform.position) * (Screen.height / 2f / orthographicSize) + new Vector3(Screen.width, Screen.height, 0) * 0.5f;
        }
    }

    public sealed class Texture2D : Texture
    {
        public Texture2D() { }
        public Texture2D(int width, int height, TextureFormat format, bool mipChain) { }
        public void SetPixels32(Color32[] pixels) { }
        public void Apply() { }
    }

    public sealed class RenderTexture : Texture
    {
        static readonly RenderTexture Spare = new RenderTexture();
        public static RenderTexture active;
        public static int Taken;
        public static RenderTexture GetTemporary(int width, int height, int depth) { ++Taken; return Spare; }
        public static void ReleaseTemporary(RenderTexture spare) { --Taken; }
    }

    /// <summary>It has whatever its source names with a leading underscore.</summary>
    public sealed class Shader : Object
    {
        static readonly Dictionary<string, int> Ids = new Dictionary<string, int>();
        internal readonly HashSet<int> Properties;

        public Shader(string source)
        {
            Properties = new HashSet<int>(Regex.Matches(source + " _Uniforms", @"\b_\w+").Cast<Match>().Select(each => PropertyToID(each.Value)));
        }

        public static int PropertyToID(string name) { return Ids.ContainsKey(name) ? Ids[name] : Ids[name] = Ids.Count + 1; }
    }

    public sealed class Material : Object
    {
        static readonly int Main = Shader.PropertyToID("_MainTex");
        readonly Dictionary<int, Color> numbers = new Dictionary<int, Color>();
        readonly Dictionary<int, Texture> textures = new Dictionary<int, Texture>();
        public readonly Shader shader;
        public int renderQueue = 3000, Writes;
        public Vector4[] Vectors;

        public Material(Shader shader) { this.shader = shader.Alive(shader); }
        public Texture mainTexture { get { return GetTexture(Main); } set { SetTexture(Main, value); } }
        public Color this[string property] { get { return GetColor(Shader.PropertyToID(property)); } }
        public bool HasProperty(int id) { return shader.Properties.Contains(id); }
        public Color GetColor(int id) { return numbers.ContainsKey(Known(id)) ? numbers[id] : Color.white; }
        public float GetFloat(int id) { return GetColor(id).r; }
        public Texture GetTexture(int id) { return textures.ContainsKey(Known(id)) ? textures[id] : null; }
        public Vector2 GetTextureScale(int id) { return Vector2.one; }
        public Vector2 GetTextureOffset(int id) { return Vector2.zero; }
        public void SetColor(int id, Color value) { numbers[Known(id)] = value; ++Writes; }
        public void SetFloat(int id, float value) { SetColor(id, new Color(value, 0, 0, 0)); }
        public void SetVector(int id, Vector4 value) { SetColor(id, new Color(value.x, value.y, value.z, value.w)); }
        public void SetVectorArray(int id, Vector4[] values) { Vectors = values; }
        public void SetTexture(int id, Texture value) { textures[Known(id)] = value; ++Writes; }
        public void SetPass(int pass) { GL.Material = this; }

        public void CopyPropertiesFromMaterial(Material other)
        {
            numbers.Clear();
            foreach (KeyValuePair<int, Color> each in other.numbers)
                numbers[each.Key] = each.Value;
        }

        int Known(int id)
        {
            if (!HasProperty(Alive(id)))
                throw new ArgumentException(shader.name + " has no such property.");
            return id;
        }
    }

    public sealed class Mesh : Object
    {
        public readonly List<Vector3> Positions = new List<Vector3>();
        public readonly List<Color32> Colours = new List<Color32>();
        public Bounds bounds;
        public int subMeshCount = 1, Quads;

        public void Clear() { Quads = 0; }
        public void SetVertices(Vector3[] values, int start, int count) { Copy(values, count, Positions); }
        public void SetColors(Color32[] values, int start, int count) { Copy(values, count, Colours); }
        public void SetUVs(int channel, Vector2[] values, int start, int count) { Require(count == Positions.Count); }

        public void SetTriangles(int[] indices, int start, int count, int part, bool calculateBounds)
        {
            Require(indices[count - 1] < Positions.Count);
            Quads = count / 6;
        }

        void Copy<T>(T[] values, int count, List<T> into)
        {
            Require(Quads == 0 && count <= 65000);
            into.Clear();
            for (int i = 0; i < count; ++i)
                into.Add(values[i]);
        }

        static void Require(bool fits)
        {
            if (!fits)
                throw new ArgumentException("The data does not fit the mesh.");
        }
    }

    /// <summary>Its art is 1 wide and 2 tall, and stands on its origin.</summary>
    public class Renderer : Component
    {
        public bool enabled = true, forceRenderingOff, receiveShadows = true;
        public int sortingLayerID, sortingOrder, BlockValue;
        public Material sharedMaterial;
        public ShadowCastingMode shadowCastingMode = ShadowCastingMode.On;
        public bool IsDrawn { get { return enabled && !forceRenderingOff && gameObject.activeInHierarchy; } }
        public Bounds bounds { get { return new Bounds(transform.TransformPoint(Vector3.up), new Vector3(1, 2, 1)); } }
        public Matrix4x4 localToWorldMatrix { get { return transform.localToWorldMatrix; } }
        public void GetPropertyBlock(MaterialPropertyBlock block) { block.Value = BlockValue; }
        public void SetPropertyBlock(MaterialPropertyBlock block) { BlockValue = block.Value; }

        public void GetSharedMaterials(List<Material> materials)
        {
            materials.Clear();
            materials.Add(sharedMaterial);
        }
    }

    public sealed class SpriteRenderer : Renderer
    {
        public Sprite sprite;
        public Color color = Color.white;
        public bool flipX, flipY;
        public Vector2 size;
        public int drawMode, spriteSortPoint, maskInteraction;
    }

    public sealed class MeshFilter : Component { public Mesh sharedMesh; }
    public sealed class MeshRenderer : Renderer { public int subMeshStartIndex; }

    public sealed class SkinnedMeshRenderer : Renderer
    {
        public Mesh sharedMesh;
        public void BakeMesh(Mesh into, bool useScale) { into.name = "baked"; }
    }

    public static class Graphics
    {
        public struct Call { public Mesh Mesh; public Matrix4x4 Place; public Material Material; }

        public static readonly List<Call> Drawn = new List<Call>();

        public static void DrawMesh(Mesh mesh, Matrix4x4 matrix, Material material, int layer, Camera camera, int part, MaterialPropertyBlock block,
                                    ShadowCastingMode shadows, bool receiveShadows)
        {
            Drawn.Add(new Call { Mesh = mesh, Place = matrix, Material = material });
        }
    }

    public static class GL
    {
        public struct Pass { public Material Material; public Rect Viewport; public bool Encoded; }

        public const int QUADS = 7;
        public static readonly List<Pass> Passes = new List<Pass>();
        public static bool sRGBWrite;
        internal static Material Material;
        static Rect viewport;

        public static void PushMatrix() { }
        public static void PopMatrix() { }
        public static void LoadOrtho() { }
        public static void Viewport(Rect pixels) { viewport = pixels; }
        public static void Begin(int mode) { }
        public static void Vertex3(float x, float y, float z) { }
        public static void End() { Passes.Add(new Pass { Material = Material, Viewport = viewport, Encoded = sRGBWrite }); }
    }

    public sealed class RectTransform : Transform
    {
        public Vector2 anchorMin = Vector2.one * 0.5f, anchorMax = Vector2.one * 0.5f, pivot = Vector2.one * 0.5f, sizeDelta = Vector2.one * 100;
        public Rect rect { get { return new Rect(-pivot.x * sizeDelta.x, -pivot.y * sizeDelta.y, sizeDelta.x, sizeDelta.y); } }
        public Vector3 anchoredPosition3D { get { return localPosition - Anchor; } set { localPosition = value + Anchor; } }
        public Vector2 anchoredPosition { get { return anchoredPosition3D; } set { anchoredPosition3D = value; } }

        Vector3 Anchor
        {
            get
            {
                Rect room = (parent as RectTransform)?.rect ?? new Rect();
                return new Vector3(room.x + anchorMin.x * room.width, room.y + anchorMin.y * room.height, 0);
            }
        }
    }

    [RequireComponent(typeof(RectTransform))]
    public sealed class Canvas : Behaviour
    {
        RenderMode mode = RenderMode.WorldSpace;
        public Camera worldCamera;
        public int sortingOrder;
        public float scaleFactor = 1;
        public Canvas rootCanvas { get { return this; } }

        /// <summary>It fills the screen: in pixels, or before its camera.</summary>
        public RenderMode renderMode
        {
            get { return mode; }
            set
            {
                mode = value;
                var screen = new Vector3(Screen.width, Screen.height, 0);
                ((RectTransform)transform).sizeDelta = screen * (1 / scaleFactor);
                transform.position = worldCamera != null ? worldCamera.transform.position + Vector3.forward : screen * 0.5f;
                transform.localScale = Vector3.one * (scaleFactor * (worldCamera != null ? 2 * worldCamera.orthographicSize / screen.y : 1));
            }
        }
    }

    public sealed class CanvasRenderer : Component
    {
        Color colour = Color.white;
        Material material = UI.Graphic.defaultGraphicMaterial;
        public int materialCount = 1;
        public Mesh Mesh;
        public Color GetColor() { return colour; }
        public void SetColor(Color value) { colour = value; }
        public Material GetMaterial() { return material; }
        public void SetMaterial(Material value, int index) { material = value; }
        public void SetTexture(Texture texture) { }
        public void SetMesh(Mesh mesh) { Mesh = mesh; }
    }
}

namespace UnityEngine.UI
{
    [RequireComponent(typeof(RectTransform), typeof(CanvasRenderer))]
    public class Graphic : MonoBehaviour
    {
        public static readonly Material defaultGraphicMaterial = new Material(new Shader("_MainTex _Color _Stencil"));
        public Color color = Color.white;
        public bool raycastTarget = true;
        public Material material;
        public CanvasRenderer canvasRenderer { get { return GetComponent<CanvasRenderer>(); } }
        public RectTransform rectTransform { get { return (RectTransform)transform; } }
    }

    public sealed class Image : Graphic { public Sprite sprite; public int type; public bool preserveAspect; }
    public sealed class LayoutElement : MonoBehaviour { public bool ignoreLayout; }
}

namespace UnityEngine.Rendering
{
    public enum CompareFunction { LessEqual = 4, Always = 8 }
    public enum BlendMode { One = 1, DstColor = 2 }
    public enum RenderQueue { Geometry = 2000, AlphaTest = 2450, Transparent = 3000 }
    public enum ShadowCastingMode { Off, On }
    public enum CullMode { Off, Front, Back }
    public sealed class SortingGroup : Behaviour { public int sortingLayerID, sortingOrder; }
}
