VARYING vec4 tint;
VARYING vec4 figure;
VARYING vec4 back;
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
    } else if (figure.x < 2.5) { // Bar: the ratio clips the fill, so no geometry changes.
        float filled = clamp((inside - 0.3) / pixel + 0.5, 0.0, 1.0) * step(share.x, figure.y);
        FRAGCOLOR = (tint * filled + back * (1.0 - tint.a * filled)) * cover;
    } else if (figure.x < 3.5) { // Hatch
        float wave = abs(fract(dot(share, figure.yz) + figure.w) - 0.5) - 0.25;
        FRAGCOLOR = tint * clamp(wave * frame.w * 2.0 / (figure.z * pixel * 1.4) + 0.5, 0.0, 1.0);
    } else { // Trail
        FRAGCOLOR = tint * cover * mix(1.0, share.x, figure.y);
    }
}
