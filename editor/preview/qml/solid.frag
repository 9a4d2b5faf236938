VARYING vec4 shade;
VARYING vec3 place;

// On the floor, checks two units wide give the eye a ruler for knockback and recoil.
void MAIN()
{
    vec3 cell = floor(place * 0.5);
    FRAGCOLOR = vec4(shade.rgb * (1.0 - checkDepth * mod(cell.x + cell.y + cell.z, 2.0)), shade.a);
}
