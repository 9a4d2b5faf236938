import { type Material, MathUtils, Vector4 } from "three";

import { FsPose } from "./native.js";

// The preset's colours are sRGB, and mix as that, whatever the scene is drawn into.
const DECLARATIONS = `
uniform vec4 feelsmithTint;
uniform vec4 feelsmithFlash;
vec3 feelsmithColour(vec3 colour) { return linearToOutputTexel(sRGBTransferEOTF(vec4(colour, 1.0))).rgb; }
`;
const ENDING = `
#ifdef PREMULTIPLIED_ALPHA
    gl_FragColor.rgb = mix(gl_FragColor.rgb * feelsmithColour(feelsmithTint.rgb),
        feelsmithColour(feelsmithFlash.rgb) * gl_FragColor.a, feelsmithFlash.a) * feelsmithTint.a;
#else
    gl_FragColor.rgb = mix(min(gl_FragColor.rgb, 64.0) * feelsmithColour(feelsmithTint.rgb),
        feelsmithColour(feelsmithFlash.rgb), feelsmithFlash.a);
#endif
    gl_FragColor.a *= feelsmithTint.a;
`;

/** A material that inherits all of another's, as that changes, and adds a tint and a flash. */
type Coat = Material & { under: Material; tint: Vector4; flash: Vector4 };

interface Wardrobe {
    coats: Coat[];
    /** How many of them the drawing numbered `drawing` has taken. */
    used: number;
    drawing: number;
}

let lastId = -1;

function isCoat(material: Material): material is Coat {
    return Object.hasOwn(material, "under");
}

function makeCoat(under: Material, fades: boolean): Coat {
    const own = {
        // The renderer sends a material's uniforms only when the id changes. Its own count up from 0.
        id: lastId--,
        uuid: MathUtils.generateUUID(),
        _listeners: undefined,
        under,
        tint: new Vector4(),
        flash: new Vector4(),
        ...(fades && { transparent: true }),
        customProgramCacheKey: () => `${under.customProgramCacheKey()}feelsmith`,
        onBeforeCompile: ((shader, renderer) => {
            under.onBeforeCompile(shader, renderer);
            shader.uniforms = {
                ...shader.uniforms,
                feelsmithTint: { value: own.tint },
                feelsmithFlash: { value: own.flash },
            };
            const renamed = shader.fragmentShader.replace(/void\s+main\s*\(/, "void feelsmithMain(");
            shader.fragmentShader = `${renamed}${DECLARATIONS}void main() { feelsmithMain();${ENDING}}`;
        }) satisfies Material["onBeforeCompile"],
    };
    const coat = Object.create(under, Object.getOwnPropertyDescriptors(own)) as Coat;
    under.addEventListener("dispose", () => {
        coat.dispose();
    });
    return coat;
}

/** Lends each posed object materials of its own, as a game's objects often share theirs. */
class Coats {
    /** For what stays solid, and for what fades. */
    readonly #wardrobes = [new WeakMap<Material, Wardrobe>(), new WeakMap<Material, Wardrobe>()];
    #drawing = 0;
    #depth = 0;

    /** One world's drawing may lie within another's. When the outermost begins, every coat is free again. */
    begin(): void {
        this.#drawing += Number(this.#depth++ === 0);
    }

    end(): void {
        this.#depth--;
    }

    /** Takes an FsPose. A coat that the material is already lies under the new one. */
    over(material: Material, f32: Float32Array, at: number): Material {
        const inner = isCoat(material) ? material : undefined;
        const under = inner?.under ?? material;
        // Its shader is not one that three.js completes.
        if ("isRawShaderMaterial" in under || ("glslVersion" in under && under.glslVersion)) {
            return material;
        }
        const fades = f32[at + FsPose.tint_a] * (inner?.tint.w ?? 1) < 1;
        const wardrobes = this.#wardrobes[fades ? 1 : 0];
        let wardrobe = wardrobes.get(under);
        if (!wardrobe) {
            wardrobes.set(under, (wardrobe = { coats: [], used: 0, drawing: 0 }));
        }
        if (wardrobe.drawing !== this.#drawing) {
            wardrobe.drawing = this.#drawing;
            wardrobe.used = 0;
        }
        const coat = (wardrobe.coats[wardrobe.used++] ??= makeCoat(under, fades));
        coat.tint.fromArray(f32, at + FsPose.tint);
        coat.flash.fromArray(f32, at + FsPose.flash);
        if (inner) {
            coat.tint.multiply(inner.tint);
            coat.flash.copy(inner.flash.w > coat.flash.w ? inner.flash : coat.flash);
        }
        return coat;
    }
}

/** All worlds share them, since a coat lasts as long as the material under it, which may outlast many worlds. */
export const coats = new Coats();
