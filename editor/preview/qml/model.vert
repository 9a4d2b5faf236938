VARYING vec3 place;
VARYING vec3 facing;
VARYING vec2 uv;
VARYING vec4 paint;
VARYING vec4 tint;
VARYING vec4 flash;

// The tangent and the second UV hold the vertex's colour. Places and normals go on as the camera has them.
void MAIN()
{
    mat3 axes = mat3(VIEW_MATRIX) * mat3(INSTANCE_MODEL_MATRIX);
    place = axes * VERTEX;
    axes /= max(length(axes[0]), length(axes[1]));
    facing = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1])) * NORMAL;
    uv = UV0;
    paint = vec4(TANGENT, UV1.y);
    tint = INSTANCE_COLOR;
    flash = INSTANCE_DATA;
    POSITION = INSTANCE_MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
