VARYING vec4 tint;
VARYING vec2 spot;

// The atlas is premultiplied. A bias towards the larger mipmap keeps small text crisp.
void MAIN()
{
    vec4 colour = texture(atlas, spot, -0.6) * tint;
    FRAGCOLOR = vec4(min(colour.rgb, colour.a), colour.a);
}
