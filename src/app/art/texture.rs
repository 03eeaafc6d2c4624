use bevy::{
    asset::RenderAssetUsages,
    image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use resvg::tiny_skia::PremultipliedColorU8;

use super::svg::{Pixmap, blank};

/// A picture as a texture, with the mipmaps that keep it from shimmering at a slant.
pub fn texture(picture: Pixmap, anisotropy_clamp: u16) -> Image {
    let size = Extent3d { width: picture.width(), height: picture.height(), ..default() };
    let levels = std::iter::successors(Some(picture), |level| {
        (level.width().min(level.height()) > 8).then(|| halved(level))
    });
    let levels: Vec<_> = levels.map(Pixmap::take_demultiplied).collect();
    let mut image = mipmapped(size, levels.len() as u32, levels.concat());
    image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
        address_mode_u: ImageAddressMode::MirrorRepeat,
        address_mode_v: ImageAddressMode::MirrorRepeat,
        anisotropy_clamp,
        ..ImageSamplerDescriptor::linear()
    });
    image
}

/// An sRGB image whose `data` holds so many mip levels of each layer.
pub(super) fn mipmapped(size: Extent3d, levels: u32, data: Vec<u8>) -> Image {
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    let mut image = Image::new_uninit(size, TextureDimension::D2, format, usage);
    image.data = Some(data);
    image.texture_descriptor.mip_level_count = levels;
    image
}

fn halved(picture: &Pixmap) -> Pixmap {
    let (wide, narrow) = (picture.width() as usize, picture.width() as usize / 2);
    let mut half = blank(picture.width() / 2, picture.height() / 2);
    for (index, pixel) in half.pixels_mut().iter_mut().enumerate() {
        let corner = index / narrow * 2 * wide + index % narrow * 2;
        let [red, green, blue, alpha] = std::array::from_fn(|channel| {
            let four = [0, 1, wide, wide + 1]
                .map(|offset| u16::from(picture.data()[(corner + offset) * 4 + channel]));
            (four.iter().sum::<u16>() / 4) as u8
        });
        *pixel = PremultipliedColorU8::from_rgba(red, green, blue, alpha).unwrap_or(*pixel);
    }
    half
}
