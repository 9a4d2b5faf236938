VARYING vec4 tint;
VARYING vec2 spot;

// INSTANCE_DATA is the UV rectangle, from the top left of the picture.
void MAIN()
{
    tint = vec4(INSTANCE_COLOR.rgb, 1.0) * INSTANCE_COLOR.a;
    spot = mix(INSTANCE_DATA.xy, INSTANCE_DATA.zw, VERTEX.xy * vec2(0.5, -0.5) + 0.5);
    POSITION = INSTANCE_MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
