// Skins the meshes of a GambolCrowd. In a shader of your own:
//
//   #include "res://addons/gambol/crowd.gdshaderinc"
//   void vertex() { GAMBOL_SKIN }

uniform highp sampler2D gambol_palettes : filter_nearest, repeat_disable;
uniform highp mat4 gambol_bind;
uniform int gambol_first;
uniform bool gambol_skinned;

highp mat4 gambol_joint(int member, int joint) {
	return transpose(mat4(
		texelFetch(gambol_palettes, ivec2(3 * joint, member), 0),
		texelFetch(gambol_palettes, ivec2(3 * joint + 1, member), 0),
		texelFetch(gambol_palettes, ivec2(3 * joint + 2, member), 0),
		vec4(0.0, 0.0, 0.0, 1.0)));
}

highp mat4 gambol_matrix(int member, uvec4 bones, vec4 weights) {
	if (!gambol_skinned) {
		return gambol_first < 0 ? gambol_bind : gambol_joint(member, gambol_first) * gambol_bind;
	}
	ivec4 joints = ivec4(bones) + gambol_first;
	vec4 shares = weights / dot(weights, vec4(1.0));
	return (gambol_joint(member, joints.x) * shares.x + gambol_joint(member, joints.y) * shares.y
		+ gambol_joint(member, joints.z) * shares.z + gambol_joint(member, joints.w) * shares.w)
		* gambol_bind;
}

#define GAMBOL_SKIN \
	highp mat4 gambol_skin = gambol_matrix(INSTANCE_ID, BONE_INDICES, BONE_WEIGHTS); \
	VERTEX = (gambol_skin * vec4(VERTEX, 1.0)).xyz; \
	NORMAL = normalize(mat3(gambol_skin) * NORMAL); \
	TANGENT = normalize(mat3(gambol_skin) * TANGENT); \
	BINORMAL = normalize(mat3(gambol_skin) * BINORMAL);
