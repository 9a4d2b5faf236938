VARYING vec4 tint;
VARYING vec4 figure;
VARYING vec4 frame;

// figure.x is the Figure of picture.h, and figure.yzw its parameters.
void MAIN()
{
    float pixel = max(length(vec2(dFdx(frame.y), dFdy(frame.y))), 1e-6);
    float radius = figure.x < 0.5 ? figure.y : 1.0;
    vec2 corner = abs(frame.xy) - frame.zw + radius;
    float inside = radius - length(max(corner, 0.0)) - min(max(corner.x, corner.y), 0.0);
    float cover = clamp(inside / pixel + 0.25, 0.0, 1.0);
    vec2 share = frame.xy / frame.zw * 0.5 + 0.5;
    if (figure.x < 0.5) { // Box
        FRAGCOLOR = tint * cover * (figure.z > 0.0 ? clamp((figure.z - inside) / pixel + 0.75, 0.0, 1.0) : 1.0);
    } else if (figure.x < 1.5) { // Glow
        FRAGCOLOR = tint * smoothstep(0.0, figure.y, inside);
    } else { // Trail
        FRAGCOLOR = tint * cover * mix(1.0, share.x, figure.y);
    }
}
