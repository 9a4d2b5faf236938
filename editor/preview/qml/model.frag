VARYING vec3 place;
VARYING vec3 facing;
VARYING vec2 uv;
VARYING vec4 paint;
VARYING vec4 tint;
VARYING vec4 flash;

// Lit from where the built-in meshes are, but in white, and with no gloss: metal has nothing here to mirror.
void MAIN()
{
    vec4 texel = texture(picture, uv);
    vec3 face = normalize(cross(normalize(dFdx(place)), normalize(dFdy(place))));
    face *= face.z < 0.0 ? -1.0 : 1.0;
    float alpha = texel.a * paint.a;
    if (alpha < cutoff) {
        discard;
    }
    vec3 normal = dot(facing, facing) > 1e-12 ? normalize(facing) * (dot(facing, face) < 0.0 ? -1.0 : 1.0) : face;
    float light = lit ? 0.56 + 0.08 * normal.y + 0.48 * max(dot(normal, vec3(-0.42, 0.66, 0.62)), 0.0) : 1.0;
    vec3 colour = min(texel.rgb / max(texel.a, 1e-4) * paint.rgb * light + glow, 1.0) * tint.rgb;
    FRAGCOLOR = vec4(min(mix(colour, flash.rgb, flash.a), 1.0), 1.0) * tint.a * (blended ? alpha : 1.0);
}
