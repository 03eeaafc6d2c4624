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

#[derive(Asset, AsBindGroup, TypePath, Clone)]
#[bind_group_data(Quality)]
pub struct Lighting {
    pub quality: Quality,
}

impl From<&Lighting> for Quality {
    fn from(lighting: &Lighting) -> Self {
        lighting.quality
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
        if let (Quality::Low, Some(fragment)) = (key.bind_group_data, &mut descriptor.fragment) {
            fragment.shader_defs.push("SIMPLE_LIGHTING".into());
        }
        Ok(())
    }
}
