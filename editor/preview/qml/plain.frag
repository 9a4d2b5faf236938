VARYING vec4 shade;
VARYING vec3 place;

void MAIN()
{
    FRAGCOLOR = shade;
}
