// The one material of every quad. See FsVertex and FsBatch in feelsmith.h.
Shader "Feelsmith/Quads"
{
    Properties
    {
        _MainTex ("Texture", 2D) = "white" {}
        _ZTest ("Depth test", Float) = 8
        _Additive ("Additive", Float) = 0
        _OnHud ("On the HUD", Float) = 0
        _Hud ("The HUD's scale and origin", Vector) = (1, 1, 0, 0)
    }
    SubShader
    {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True" "DisableBatching" = "True" }
        Pass
        {
            Blend One OneMinusSrcAlpha
            Cull Off
            ZWrite Off
            ZTest [_ZTest]

            CGPROGRAM
            #pragma vertex place
            #pragma fragment shade
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            float _Additive, _OnHud;
            float4 _Hud;

            struct Corner
            {
                float3 position : POSITION;
                float2 offset : NORMAL;
                float4 colour : COLOR;
                float2 uv : TEXCOORD0;
            };

            struct Placed
            {
                float4 position : SV_POSITION;
                float4 colour : COLOR;
                float2 uv : TEXCOORD0;
            };

            Placed place(Corner corner)
            {
                float4 seen = mul(UNITY_MATRIX_V, float4(corner.position, 1)) + float4(corner.offset, 0, 0);
                float2 hud = corner.position.xy * _Hud.xy + _Hud.zw;
                Placed placed;
                placed.position = _OnHud > 0 ? float4(hud.x, hud.y * _ProjectionParams.x, 0.5, 1) : mul(UNITY_MATRIX_P, seen);
                placed.colour = corner.colour;
                #ifndef UNITY_COLORSPACE_GAMMA
                placed.colour.rgb = GammaToLinearSpace(corner.colour.rgb);
                #endif
                placed.uv = float2(corner.uv.x, 1 - corner.uv.y);
                return placed;
            }

            float4 shade(Placed placed) : SV_Target
            {
                float4 colour = tex2D(_MainTex, placed.uv) * placed.colour;
                return float4(colour.rgb * colour.a, colour.a * (1 - _Additive));
            }
            ENDCG
        }
    }
}
