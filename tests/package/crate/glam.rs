//! Aims with the vectors of every version of glam that has a feature.

use leadshot::{Path, Query, Rotation, Shooter, Shot, Vector, aim};

macro_rules! aim_with {
    ($($glam:ident),+) => {$({
        use $glam::{DQuat, DVec2, DVec3, Quat, Vec2, Vec3, Vec3A};

        let target = Path::linear(Vec2::new(400.0, 0.0), DVec2::new(0.0, 60.0))?;
        let answer = aim(&Query::new(Shooter::at(Vec3::ZERO), &target, Shot::new(100.0)))?;
        let direction = Vec2::from(answer.direction);
        println!("{:.3} {:.3} {:.3}", answer.time, direction.x, direction.y);

        let vector = Vector::new(1.0, 2.0, 3.0);
        assert_eq!(DVec2::from(vector), DVec2::new(1.0, 2.0));
        assert_eq!(DVec3::from(vector), DVec3::new(1.0, 2.0, 3.0));
        assert_eq!(Vec3::from(vector), Vec3::new(1.0, 2.0, 3.0));
        assert_eq!(Vector::from(Vec3A::from(vector)), vector);
        assert_eq!(Vector::from(DVec3::from(vector)), vector);

        let rotation = Rotation::quaternion([1.0, 2.0, 3.0, 4.0]);
        assert_eq!(Rotation::from(Quat::from_xyzw(1.0, 2.0, 3.0, 4.0)), rotation);
        assert_eq!(Rotation::from(DQuat::from_xyzw(1.0, 2.0, 3.0, 4.0)), rotation);
    })+};
}

fn main() -> leadshot::Result<()> {
    aim_with!(glam_0_30, glam_0_32, glam_0_33, glam_0_34);
    Ok(())
}
