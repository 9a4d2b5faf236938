using System;
using System.Collections.Generic;
using UnityEngine;

namespace Feelsmith
{
    /// <summary>Draws the floating text, facing the main camera, as one mesh for each font.</summary>
    public sealed class FeelsmithText : MonoBehaviour
    {
        sealed class Batch
        {
            public readonly Mesh Mesh = new Mesh();
            public readonly Material Material = new Material(Shader.Find("Sprites/Default"));
            public readonly List<Vector3> Corners = new List<Vector3>();
            public readonly List<Vector2> Uvs = new List<Vector2>();
            public readonly List<Color> Colours = new List<Color>();
            public readonly List<int> Triangles = new List<int>();
        }

        static readonly int[] QuadTriangles = { 0, 1, 2, 0, 2, 3 };

        readonly Dictionary<Texture2D, Batch> batches = new Dictionary<Texture2D, Batch>();

        void LateUpdate()
        {
            FeelsmithWorld world = GetComponent<FeelsmithWorld>();
            if (world.Effects == null || Camera.main == null)
                return;
            ArraySegment<GlyphQuad> glyphs = world.Effects.Glyphs();
            for (int i = 0; i < glyphs.Count; ++i)
                Add(glyphs.Array[i], world.AssetOf<Texture2D>(glyphs.Array[i].Entry, glyphs.Array[i].Page), Camera.main.transform);
            foreach (Batch batch in batches.Values)
            {
                batch.Mesh.Clear();
                batch.Mesh.SetVertices(batch.Corners);
                batch.Mesh.SetUVs(0, batch.Uvs);
                batch.Mesh.SetColors(batch.Colours);
                batch.Mesh.SetTriangles(batch.Triangles, 0);
                Graphics.DrawMesh(batch.Mesh, Matrix4x4.identity, batch.Material, gameObject.layer);
                batch.Corners.Clear();
                batch.Uvs.Clear();
                batch.Colours.Clear();
                batch.Triangles.Clear();
            }
        }

        void Add(GlyphQuad glyph, Texture2D page, Transform view)
        {
            Batch batch;
            if (page == null)
                return;
            if (!batches.TryGetValue(page, out batch))
            {
                batches[page] = batch = new Batch();
                batch.Material.mainTexture = page;
                page.filterMode = glyph.Nearest != 0 ? FilterMode.Point : FilterMode.Bilinear;
            }
            foreach (int corner in QuadTriangles)
                batch.Triangles.Add(batch.Corners.Count + corner);
            for (int corner = 0; corner < 4; ++corner)
            {
                bool right = corner >= 2, top = corner == 1 || corner == 2;
                batch.Corners.Add(FeelsmithObject.Vector(glyph.Anchor) + view.right * (right ? glyph.Right : glyph.Left) +
                                  view.up * (top ? glyph.Top : glyph.Bottom));
                batch.Uvs.Add(new Vector2(right ? glyph.U1 : glyph.U0, 1 - (top ? glyph.V0 : glyph.V1)));
                batch.Colours.Add(new Color(glyph.Colour.R, glyph.Colour.G, glyph.Colour.B, glyph.Colour.A));
            }
        }

        void OnDestroy()
        {
            foreach (Batch batch in batches.Values)
            {
                Destroy(batch.Mesh);
                Destroy(batch.Material);
            }
        }
    }
}
