//! What everything on the table is made of: Bevy's standard material, lit as the quality allows.

use bevy::{
    asset::embedded_asset,
    mesh::MeshVertexBufferLayoutRef,
    pbr::{ExtendedMaterial, MaterialExtension, MaterialExtensionKey, MaterialExtensionPipeline},
    prelude::*,
    render::render_resource::{
        AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
};

use crate::app::session::Quality;

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "surface.wgsl");
    app.add_plugins(MaterialPlugin::<Surface>::default());
}

pub type Surface = ExtendedMaterial<StandardMaterial, Lighting>;

#[derive(Asset, AsBindGroup, TypePath, Clone, Copy, PartialEq, Eq, Hash)]
#[bind_group_data(Lighting)]
pub struct Lighting {
    pub quality: Quality,
    pub is_unlit: bool,
    /// Cloth and paper fill most of the picture, and need no highlights worked out.
    pub is_matte: bool,
    pub is_reflection: bool,
}

impl From<&Lighting> for Lighting {
    fn from(lighting: &Lighting) -> Self {
        *lighting
    }
}

impl MaterialExtension for Lighting {
    fn fragment_shader() -> ShaderRef {
        "embedded://diversions/app/scene/surface.wgsl".into()
    }

    fn specialize(
        _: &MaterialExtensionPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialExtensionKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let Self { quality, is_unlit, is_matte, is_reflection } = key.bind_group_data;
        if let Some(fragment) = &mut descriptor.fragment {
            let is_simple = quality == Quality::Low || is_reflection || is_unlit;
            let defs = [
                is_unlit.then_some("UNLIT"),
                is_reflection.then_some("REFLECTION"),
                is_simple.then_some("SIMPLE_LIGHTING"),
                (is_simple && is_matte).then_some("MATTE"),
            ];
            fragment.shader_defs.extend(defs.into_iter().flatten().map(Into::into));
        }
        Ok(())
    }
}
