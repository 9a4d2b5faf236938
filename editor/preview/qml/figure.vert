VARYING vec4 tint;
VARYING vec4 figure;
VARYING vec4 back;
VARYING vec4 frame;

// frame.xy is the place in the square and frame.zw its half size, both in shorter half sides.
void MAIN()
{
    vec2 size = vec2(length(INSTANCE_MODEL_MATRIX[0].xyz), length(INSTANCE_MODEL_MATRIX[1].xyz));
    size /= max(min(size.x, size.y), 1e-6);
    frame = vec4(VERTEX.xy * size, size);
    tint = vec4(INSTANCE_COLOR.rgb, 1.0) * INSTANCE_COLOR.a;
    figure = INSTANCE_DATA;
    vec3 bytes = floor(INSTANCE_DATA.z / vec3(65536.0, 256.0, 1.0));
    back = vec4((bytes - vec3(0.0, bytes.xy) * 256.0) / 255.0, 1.0) * INSTANCE_DATA.w;
    POSITION = INSTANCE_MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
