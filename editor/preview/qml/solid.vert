VARYING vec4 shade;
VARYING vec3 place;

// Faces are flat, so lighting each vertex is enough. The two UVs hold its colour, and how far the instance's
// colour tints it.
void MAIN()
{
    mat3 axes = mat3(INSTANCE_MODEL_MATRIX);
    vec3 normal = normalize(mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1])) * NORMAL);
    float key = max(dot(mat3(VIEW_MATRIX) * normal, vec3(-0.42, 0.66, 0.62)), 0.0);
    vec3 light = mix(vec3(0.40, 0.39, 0.52), vec3(0.60, 0.62, 0.68), normal.y * 0.5 + 0.5) + vec3(0.54, 0.50, 0.42) * key;
    vec3 colour = vec3(UV0, UV1.x) * mix(vec3(1.0), INSTANCE_COLOR.rgb, UV1.y) * light;
    shade = vec4(min(mix(colour, INSTANCE_DATA.rgb, INSTANCE_DATA.a), 1.0), 1.0) * INSTANCE_COLOR.a;
    // A little inside the face, so that a face on the edge of a check does not flicker between two.
    place = (INSTANCE_MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz - normal * 0.01;
    POSITION = INSTANCE_MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
