//! Conversions for mint, and for each version of glam that has a feature.

macro_rules! glam_conversions {
    ($feature:literal, $glam:ident) => {
        #[cfg(feature = $feature)]
        const _: () = {
            use crate::{Rotation, Vector};

            glam_conversions!(@vectors $glam: Vec2, Vec3, Vec3A, DVec2, DVec3);

            impl From<$glam::Quat> for Rotation {
                fn from(quaternion: $glam::Quat) -> Self {
                    Self::quaternion(quaternion.to_array().map(f64::from))
                }
            }

            impl From<$glam::DQuat> for Rotation {
                fn from(quaternion: $glam::DQuat) -> Self {
                    Self::quaternion(quaternion.to_array())
                }
            }

            impl From<Rotation> for $glam::DQuat {
                fn from(rotation: Rotation) -> Self {
                    Self::from_array(rotation.scaled().normalize().to_array())
                }
            }

            impl From<Rotation> for $glam::Quat {
                fn from(rotation: Rotation) -> Self {
                    Self::from_array($glam::DQuat::from(rotation).to_array().map(|part| part as f32))
                }
            }
        };
    };
    (@vectors $glam:ident: $($vector:ident),+) => {$(
        impl From<$glam::$vector> for Vector {
            fn from(vector: $glam::$vector) -> Self {
                vector.to_array().into()
            }
        }

        impl From<Vector> for $glam::$vector {
            fn from(vector: Vector) -> Self {
                Self::from_array(vector.into())
            }
        }
    )+};
}

glam_conversions!("glam-0-30", glam_0_30);
glam_conversions!("glam-0-32", glam_0_32);
glam_conversions!("glam-0-33", glam_0_33);
// When the crate's own glam moves on, this one becomes an optional dependency like the rest.
glam_conversions!("glam-0-34", glam);

#[cfg(feature = "mint")]
const _: () = {
    use crate::{Rotation, Vector};

    macro_rules! mint_conversions {
        ($float:ty: $($vector:ident[$size:literal]),+) => {
            $(
                impl From<mint::$vector<$float>> for Vector {
                    fn from(vector: mint::$vector<$float>) -> Self {
                        Into::<[$float; $size]>::into(vector).into()
                    }
                }

                impl From<Vector> for mint::$vector<$float> {
                    fn from(vector: Vector) -> Self {
                        <[$float; $size]>::from(vector).into()
                    }
                }
            )+

            impl From<mint::Quaternion<$float>> for Rotation {
                fn from(mint::Quaternion { v, s }: mint::Quaternion<$float>) -> Self {
                    Self::quaternion([v.x, v.y, v.z, s].map(f64::from))
                }
            }

            impl From<Rotation> for mint::Quaternion<$float> {
                fn from(rotation: Rotation) -> Self {
                    rotation.scaled().normalize().to_array().map(|part| part as $float).into()
                }
            }
        };
    }

    mint_conversions!(f32: Vector2[2], Vector3[3], Point2[2], Point3[3]);
    mint_conversions!(f64: Vector2[2], Vector3[3], Point2[2], Point3[3]);
};
