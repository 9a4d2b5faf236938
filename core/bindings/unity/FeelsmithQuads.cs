using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;

namespace Feelsmith
{
    /// <summary>Draws the frame's quads: text, particles, bars, pickups and whatever else the effects show.</summary>
    public sealed unsafe class FeelsmithQuads : MonoBehaviour
    {
        const MeshUpdateFlags Trusted = MeshUpdateFlags.DontValidateIndices | MeshUpdateFlags.DontRecalculateBounds;

        // A QuadVertex. Unity fixes the order of attributes, so the offset travels as a normal.
        static readonly VertexAttributeDescriptor[] Layout =
        {
            new VertexAttributeDescriptor(VertexAttribute.Position, VertexAttributeFormat.Float32, 3),
            new VertexAttributeDescriptor(VertexAttribute.Normal, VertexAttributeFormat.Float32, 2),
            new VertexAttributeDescriptor(VertexAttribute.Color, VertexAttributeFormat.UNorm8, 4),
            new VertexAttributeDescriptor(VertexAttribute.TexCoord0, VertexAttributeFormat.Float32, 2),
        };
        static readonly int[] Triangles = { 0, 1, 2, 0, 2, 3 };

        sealed class Drawer
        {
            public readonly Mesh Mesh = new Mesh();
            public readonly Material Material = new Material(Shader.Find("Feelsmith/Quads"));
            public QuadVertex[] Vertices = new QuadVertex[0];
        }

        readonly List<Drawer> drawers = new List<Drawer>();
        readonly Dictionary<int, Texture2D> textures = new Dictionary<int, Texture2D>();
        readonly List<Texture2D> made = new List<Texture2D>();
        FeelsmithWorld world;

        void OnEnable()
        {
            world = GetComponent<FeelsmithWorld>();
            world.Reloaded += ForgetTextures;
        }

        void OnDisable()
        {
            world.Reloaded -= ForgetTextures;
            ForgetTextures();
            foreach (Drawer drawer in drawers)
            {
                Destroy(drawer.Mesh);
                Destroy(drawer.Material);
            }
            drawers.Clear();
        }

        void LateUpdate()
        {
            Frame frame = world.Frame;
            for (int i = 0; i < frame.BatchCount; ++i)
            {
                Batch batch = frame.Batches[i];
                Texture2D texture = TextureOf(batch.Texture);
                if (i == drawers.Count)
                    drawers.Add(new Drawer());
                if (texture == null)
                    continue;
                texture.wrapMode = batch.Repeats != 0 ? TextureWrapMode.Repeat : TextureWrapMode.Clamp;
                texture.filterMode = batch.Nearest != 0 ? FilterMode.Point : FilterMode.Trilinear;
                Material material = drawers[i].Material;
                material.mainTexture = texture;
                // Sprites and other see-through things are drawn at 3000.
                material.renderQueue = (batch.OnHud != 0 ? 4000 : batch.Layer < 0 ? 2700 : 3100) + i;
                material.SetFloat("_ZTest", (float)(batch.InScene != 0 ? CompareFunction.LessEqual : CompareFunction.Always));
                material.SetFloat("_Additive", batch.Additive);
                material.SetFloat("_OnHud", batch.OnHud);
                material.SetVector("_Hud", new Vector4(frame.HudScale.X, frame.HudScale.Y, frame.HudOrigin.X, frame.HudOrigin.Y));
                Fill(drawers[i], batch);
                Graphics.DrawMesh(drawers[i].Mesh, Matrix4x4.identity, material, gameObject.layer, batch.OnHud != 0 ? Camera.main : null);
            }
        }

        static void Fill(Drawer drawer, Batch batch)
        {
            Mesh mesh = drawer.Mesh;
            int count = 4 * batch.QuadCount;
            if (count > drawer.Vertices.Length)
            {
                drawer.Vertices = new QuadVertex[2 * count];
                var indices = new int[3 * count];
                for (int i = 0; i < indices.Length; ++i)
                    indices[i] = i / 6 * 4 + Triangles[i % 6];
                mesh.SetVertexBufferParams(drawer.Vertices.Length, Layout);
                mesh.SetIndexBufferParams(indices.Length, IndexFormat.UInt32);
                mesh.SetIndexBufferData(indices, 0, 0, indices.Length, Trusted);
                mesh.bounds = new Bounds(Vector3.zero, Vector3.one * 1e7f); // The shader places the corners.
            }
            fixed (QuadVertex* vertices = drawer.Vertices)
                Buffer.MemoryCopy(batch.Vertices, vertices, (long)drawer.Vertices.Length * sizeof(QuadVertex), (long)count * sizeof(QuadVertex));
            mesh.SetVertexBufferData(drawer.Vertices, 0, 0, count, 0, Trusted);
            mesh.SetSubMesh(0, new SubMeshDescriptor(0, 6 * batch.QuadCount) { vertexCount = count }, Trusted);
        }

        Texture2D TextureOf(int number)
        {
            Texture2D texture;
            if (!textures.TryGetValue(number, out texture))
            {
                EffectTexture own = world.Effects.TextureOf(number);
                textures[number] = texture = own.Pixels != null ? Make(own) : FeelsmithWorld.Load<Texture2D>(world.Effects.TextureFile(number));
            }
            return texture;
        }

        // Unity's rows run from the bottom.
        Texture2D Make(EffectTexture own)
        {
            var pixels = new Color32[own.Width * own.Height];
            for (int i = 0; i < pixels.Length; ++i)
                pixels[i] = ((Color32*)own.Pixels)[(own.Height - 1 - i / own.Width) * own.Width + i % own.Width];
            var texture = new Texture2D(own.Width, own.Height, TextureFormat.RGBA32, true) { mipMapBias = -0.6f };
            texture.SetPixels32(pixels);
            texture.Apply();
            made.Add(texture);
            return texture;
        }

        void ForgetTextures()
        {
            foreach (Texture2D texture in made)
                Destroy(texture);
            made.Clear();
            textures.Clear();
        }
    }
}
