//! What most of chess's systems and panels need.

pub use super::{
    scene::{HeraldicCard, PieceEntity, PieceLocation, layout},
    table::ChessTable,
};
pub use crate::{
    app::{
        scene::{
            AssetBuilder, Framing, Glide, Placing, Pointable, Projector, Surface, TABLE_TOP,
            TablePainter, TargetPose, luminous, mesh_bundle, polished,
        },
        ui::prelude::*,
    },
    engine::chess::{Action, Effect, Face, Piece, Role, Ruleset, Side, Sign, Square, View, Zone},
};
