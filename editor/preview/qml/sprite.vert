VARYING vec4 tint;
VARYING vec3 glare;
VARYING vec2 spot;
VARYING float cover;

// INSTANCE_DATA is the UV rectangle, from the top left of the picture. The third axis holds the flash, with
// the signs that the change of handedness gave it.
void MAIN()
{
    tint = vec4(INSTANCE_COLOR.rgb, 1.0) * INSTANCE_COLOR.a;
    glare = abs(INSTANCE_MODEL_MATRIX[2].xyz) * INSTANCE_COLOR.a;
    spot = mix(INSTANCE_DATA.xy, INSTANCE_DATA.zw, VERTEX.xy * vec2(0.5, -0.5) + 0.5);
    cover = 1.0;
    POSITION = INSTANCE_MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
