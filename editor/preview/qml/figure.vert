VARYING vec4 tint;
VARYING vec4 figure;
VARYING vec4 frame;

// frame.xy is the place in the square and frame.zw its half size, both in shorter half sides.
void MAIN()
{
    vec2 size = vec2(length(INSTANCE_MODEL_MATRIX[0].xyz), length(INSTANCE_MODEL_MATRIX[1].xyz));
    size /= max(min(size.x, size.y), 1e-6);
    frame = vec4(VERTEX.xy * size, size);
    tint = vec4(INSTANCE_COLOR.rgb, 1.0) * INSTANCE_COLOR.a;
    figure = INSTANCE_DATA;
    POSITION = INSTANCE_MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
