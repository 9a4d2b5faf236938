// The screen pass, in the part of the language that GLSL, Godot and (with a few defines) HLSL share.
// Define FS_SAMPLE(uv), the picture's sRGB colour as a vec3, with uv from the top left, and FS_UNIFORM(i), the
// i-th vec4 of the screen's uniforms. Then fs_screen(uv) is the colour to show.

vec2 fs_torn(vec2 uv) {
    int bands = int(FS_UNIFORM(6).y);
    if (bands == 0) {
        return uv;
    }
    // An edge wanders by less than one band.
    int band = int(clamp(uv.y * float(bands), 0.0, float(bands - 1)));
    if (band > 0 && uv.y < FS_UNIFORM(12 + band).x) {
        band -= 1;
    } else if (band + 1 < bands && uv.y >= FS_UNIFORM(13 + band).x) {
        band += 1;
    }
    float x = (uv.x - 0.5 - FS_UNIFORM(12 + band).y) / FS_UNIFORM(12 + band).z + 0.5;
    return vec2(x < 0.0 || x > 1.0 ? uv.x : x, uv.y);
}

vec2 fs_bent(vec2 uv) {
    vec2 shape = vec2(FS_UNIFORM(6).x, 1.0);
    for (int i = 0; i < int(FS_UNIFORM(6).z); i++) {
        vec4 wave = FS_UNIFORM(8 + i);
        vec2 away = (uv - wave.xy) * shape;
        float reach = max(length(away), 0.0001);
        float width = dot(FS_UNIFORM(7), vec4(float(i == 0), float(i == 1), float(i == 2), float(i == 3)));
        float across = clamp((reach - wave.z) / width, -1.0, 1.0);
        // Outwards before the crest and inwards behind it; 3.49 makes the peak 1.
        float bend = 3.49 * across * (1.0 - across * across) * (1.0 - across * across);
        uv -= away / reach / shape * (bend * wave.w);
    }
    // The corners stay where they are.
    vec2 centred = uv - 0.5;
    return 0.5 + centred * (1.0 + FS_UNIFORM(4).y * (dot(centred, centred) - 0.5));
}

vec3 fs_fringed(vec2 uv) {
    vec2 apart = (uv - 0.5) * (0.04 * FS_UNIFORM(4).x);
    if (FS_UNIFORM(4).x == 0.0) {
        return FS_SAMPLE(uv);
    }
    return vec3(FS_SAMPLE(uv - apart).r, FS_SAMPLE(uv).g, FS_SAMPLE(uv + apart).b);
}

vec3 fs_screen(vec2 uv) {
    vec2 from = fs_bent(fs_torn(uv));
    vec3 colour = fs_fringed(from);
    vec4 blur = FS_UNIFORM(5);
    if (blur.x != 0.0) {
        for (int i = 1; i < 12; i++) {
            colour += fs_fringed(mix(from, blur.yz, blur.x * 0.02 * float(i)));
        }
        colour /= 12.0;
    }
    float grey = dot(colour, vec3(0.2126, 0.7152, 0.0722));
    colour = grey + (colour - grey) * (1.0 + FS_UNIFORM(4).z);
    colour = clamp(0.5 + (colour - 0.5) * (1.0 + FS_UNIFORM(4).w), 0.0, 1.0);
    colour = mix(colour, colour * FS_UNIFORM(2).rgb, FS_UNIFORM(2).a);
    colour = mix(colour, FS_UNIFORM(3).rgb, FS_UNIFORM(3).a * smoothstep(0.2, 0.72, length(uv - 0.5)));
    colour = mix(colour, FS_UNIFORM(0).rgb, FS_UNIFORM(0).a);
    colour *= step(abs(uv.y - 0.5) * 2.0, 1.0 - blur.w);
    return mix(colour, FS_UNIFORM(1).rgb, FS_UNIFORM(1).a);
}
