// What is only scenery: the light, the stars and a planet.

import * as THREE from "three";

/** Its centre is kept at the camera, so it seems infinitely far. */
export function makeSky() {
  const points = Array.from({ length: 1800 }, () => new THREE.Vector3().randomDirection().setLength(9000));
  const stars = new THREE.Points(
    new THREE.BufferGeometry().setFromPoints(points),
    new THREE.PointsMaterial({ color: "#aebbe0", size: 1.5, sizeAttenuation: false }),
  );
  const planet = new THREE.Mesh(
    new THREE.SphereGeometry(1500, 48, 24),
    new THREE.MeshLambertMaterial({ color: "#27608f" }),
  );
  const ring = new THREE.Mesh(
    new THREE.RingGeometry(1900, 2600, 64).rotateX(0.3).rotateY(-0.1).rotateZ(-1.2),
    new THREE.MeshBasicMaterial({ color: "#22324f", side: THREE.DoubleSide }),
  );
  planet.add(ring).position.set(5600, -3000, -2200);
  const sun = new THREE.DirectionalLight("#fff0d8", 3);
  sun.position.set(-0.4, 0.8, 0.7);
  return new THREE.Group().add(stars, planet, sun, sun.target, new THREE.AmbientLight("#8098e0", 0.8));
}
