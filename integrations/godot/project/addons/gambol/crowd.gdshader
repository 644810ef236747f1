// What a GambolCrowd draws in place of a BaseMaterial3D.
shader_type spatial;
render_mode cull_disabled;

#include "crowd.gdshaderinc"

uniform vec4 albedo_color : source_color = vec4(1.0);
uniform sampler2D albedo_texture : source_color, hint_default_white;
uniform bool vertex_color_use_as_albedo = false;
uniform sampler2D normal_texture : hint_normal;
uniform float roughness = 1.0;
uniform sampler2D roughness_texture : hint_default_white;
uniform int roughness_texture_channel = 0;
uniform float metallic = 0.0;
uniform sampler2D metallic_texture : hint_default_white;
uniform int metallic_texture_channel = 0;
uniform vec3 emission : source_color = vec3(0.0);
uniform sampler2D emission_texture : source_color, hint_default_black;
uniform bool normal_enabled = false;

// Past the last, it is grey.
float channel(vec4 texel, int index) {
	return dot(texel, index > 3 ? vec4(vec3(1.0 / 3.0), 0.0) : vec4(equal(ivec4(index), ivec4(0, 1, 2, 3))));
}

void vertex() {
	GAMBOL_SKIN
}

void fragment() {
	vec3 tint = vertex_color_use_as_albedo ? COLOR.rgb : vec3(1.0);
	ALBEDO = albedo_color.rgb * texture(albedo_texture, UV).rgb * tint;
	ROUGHNESS = roughness * channel(texture(roughness_texture, UV), roughness_texture_channel);
	METALLIC = metallic * channel(texture(metallic_texture, UV), metallic_texture_channel);
	EMISSION = emission + texture(emission_texture, UV).rgb;
	NORMAL_MAP = normal_enabled ? texture(normal_texture, UV).rgb : vec3(0.5, 0.5, 1.0);
}
