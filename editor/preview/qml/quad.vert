VARYING vec4 tint;
VARYING vec3 glare;
VARYING vec2 spot;
VARYING float cover;

// The normal holds the colour, premultiplied. UV1 holds its alpha, and 0 for a quad that only adds light.
void MAIN()
{
    tint = vec4(NORMAL, UV1.x);
    glare = vec3(0.0);
    spot = UV0;
    cover = UV1.y;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
