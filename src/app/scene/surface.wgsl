#import bevy_pbr::forward_io::VertexOutput

// Draws the outline of whatever is polished, so that it stands out from its like: a dark thing gets
// a rim of light, and a pale one a rim of shade.
fn outlined(light: vec3<f32>, paleness: f32, facing: f32, roughness: f32) -> vec3<f32> {
    let grazing = 1.0 - saturate(facing);
    let edge = grazing * grazing * saturate(2.0 - 4.0 * roughness);
    let rim = vec3(0.4, 0.36, 0.31) * grazing * saturate(1.0 - 6.0 * paleness);
    return light * (1.0 - min(1.5 * edge, 0.85) * paleness) + rim * edge;
}

#ifdef SIMPLE_LIGHTING

// A software renderer pays for every feature of Bevy's shader, used or not. This one knows only
// the lamp, a soft light from the room, and one picture for each material.

#import bevy_core_pipeline::tonemapping::tone_mapping
#import bevy_pbr::{
    mesh_view_bindings::{clustered_lights, view},
    pbr_bindings::{base_color_sampler, base_color_texture, material},
    pbr_types::{
        STANDARD_MATERIAL_FLAGS_ALPHA_MODE_RESERVED_BITS,
        STANDARD_MATERIAL_FLAGS_EMISSIVE_TEXTURE_BIT,
    },
}
#import bevy_render::maths::PI

// What the room's environment map and the light from behind come to, after exposure.
const FROM_BELOW = vec3(0.06, 0.065, 0.05);
const FROM_ABOVE = vec3(0.43, 0.38, 0.32);

fn has(flag: u32) -> bool {
    return (material.flags & flag) != 0u;
}

fn room_light(direction: vec3<f32>) -> vec3<f32> {
    return mix(FROM_BELOW, FROM_ABOVE, saturate(direction.y * 0.6 + 0.5));
}

// The direction to the lamp, which is the only spot light, and how much of it reaches a point.
fn lamp_at(point: vec3<f32>) -> vec4<f32> {
    let lamp = &clustered_lights.data[0];
    let offset = (*lamp).position_radius.xyz - point;
    let nearness = inverseSqrt(dot(offset, offset));
    // Bevy packs the x and z of the beam's axis with the slope and offset of its edge.
    let beam = (*lamp).light_custom_data;
    let axis = vec3(beam.x, -sqrt(1.0 - dot(beam.xy, beam.xy)), beam.y);
    let strength = saturate(dot(-axis, offset) * nearness * beam.z + beam.w) * nearness;
    return vec4(offset * nearness, strength * strength * view.exposure);
}

fn lit(colour: vec3<f32>, point: vec3<f32>, normal: vec3<f32>) -> vec3<f32> {
    let lamp = lamp_at(point);
    let lamplight = clustered_lights.data[0].color_inverse_square_range.rgb
        * lamp.w * saturate(dot(normal, lamp.xyz)) / PI;

#ifdef MATTE
    return colour * (lamplight + room_light(normal));
#else
    let to_eye = normalize(view.world_position - point);
    let roughness = material.perceptual_roughness * material.perceptual_roughness;
    let facing = saturate(dot(normal, normalize(lamp.xyz + to_eye)));
    let peak = roughness / (1.0 + facing * facing * (roughness * roughness - 1.0));
    let gloss = mix(0.16 * material.reflectance * material.reflectance, colour, material.metallic);

    let light = colour * (1.0 - material.metallic) * (lamplight + room_light(normal))
        + gloss * lamplight * peak * peak * 0.3
        + gloss * room_light(reflect(-to_eye, normal));
    return outlined(light, colour.g, dot(normal, to_eye), material.perceptual_roughness);
#endif
}

fn shade(in: VertexOutput) -> vec4<f32> {
#ifdef VERTEX_COLORS
    return in.color;
#else
    return vec4(1.0);
#endif
}

#ifdef REFLECTION

const BOARD_HALF_WIDTH = 4.62;

struct Reflected {
    @location(0) colour: vec4<f32>,
    @builtin(frag_depth) depth: f32,
}

// The mesh hangs under the board. It is lit as what it mirrors, and is given the depth of the
// lacquer in which it is seen.
@fragment
fn fragment(in: VertexOutput) -> Reflected {
    let image = in.world_position.xyz;
    let eye = view.world_position;
    let on_board = mix(image, eye, (0.002 - image.y) / (eye.y - image.y));
    let clip = view.clip_from_world * vec4(on_board, 1.0);

    let mirror = vec3(1.0, -1.0, 1.0);
    let colour = material.base_color * shade(in);
    let light = lit(colour.rgb, image * mirror, normalize(in.world_normal) * mirror) + 0.35 * colour.rgb;
    let grazing = 1.0 - normalize(eye - image).y;
    let strength = (0.26 + 0.4 * grazing) * exp(1.1 * image.y);
    let is_seen = image.y < 0.0 && all(abs(on_board.xz) < vec2(BOARD_HALF_WIDTH));
    let seen = tone_mapping(vec4(light, select(0.0, strength, is_seen)), view.color_grading);
    return Reflected(seen, clip.z / clip.w);
}

#else

// No `if` here may test the material: Mesa 22's software renderer would compile the shader again
// for each thing that it draws, and never free the result.
@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    // A material with no picture is given a white one.
    let uv = (material.uv_transform * vec3(in.uv, 1.0)).xy;
    let picture = textureSample(base_color_texture, base_color_sampler, uv);
    let colour = material.base_color * picture * shade(in);

#ifdef UNLIT
    let light = colour.rgb;
#else
    // Whatever glows with a picture glows with the one that it shows.
    let glowing = select(vec3(1.0), picture.rgb, has(STANDARD_MATERIAL_FLAGS_EMISSIVE_TEXTURE_BIT));
    let light = lit(colour.rgb, in.world_position.xyz, normalize(in.world_normal))
        + material.emissive.rgb * glowing;
#endif
    let alpha = select(1.0, colour.a, has(STANDARD_MATERIAL_FLAGS_ALPHA_MODE_RESERVED_BITS));
    return tone_mapping(vec4(light, alpha), view.color_grading);
}

#endif

#else

#import bevy_pbr::{
    pbr_fragment::pbr_input_from_standard_material,
    pbr_functions::{alpha_discard, apply_pbr_lighting, main_pass_post_lighting_processing},
}

@fragment
fn fragment(in: VertexOutput, @builtin(front_facing) is_front: bool) -> @location(0) vec4<f32> {
    var surface = pbr_input_from_standard_material(in, is_front);
    surface.material.base_color = alpha_discard(surface.material, surface.material.base_color);
    let light = apply_pbr_lighting(surface);
    let facing = dot(surface.N, surface.V);
    let material = surface.material;
    let colour = vec4(outlined(light.rgb, material.base_color.g, facing, material.perceptual_roughness), light.a);
    return main_pass_post_lighting_processing(surface, colour);
}

#endif
