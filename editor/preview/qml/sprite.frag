VARYING vec4 tint;
VARYING vec3 glare;
VARYING vec2 spot;
VARYING float cover;

// The atlas is premultiplied. A bias towards the larger mipmap keeps small text crisp.
void MAIN()
{
    vec4 ink = texture(atlas, spot, -0.6);
    FRAGCOLOR = vec4(ink.rgb * tint.rgb + glare * ink.a, ink.a * tint.a * cover);
}
