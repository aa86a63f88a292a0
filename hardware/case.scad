// A round case for the `table` board. NOT YET PRINTED: measure your parts, and print the lid first.
// Millimetres throughout. Both parts print without supports.

part = "preview"; // [preview, lid, base]

/* [Body] */
diameter = 190;
// Room for an arcade button with its connectors.
inner_height = 46;
wall = 2.4;
lid_thickness = 3;
// Added to every hole, for printers that make them tight.
clearance = 0.3;

/* [Buttons] */
seats = 7; // [2:7]
seat_hole = 24;
control_hole = 12;
ok_hole = 16;

/* [Panel] */
// The lit area and a margin: [57, 30] for 2.42 inches, [32, 17] for 1.3, [24, 13] for 0.96.
window = [57, 30];
// The module's circuit board, which a low rim locates under the lid.
panel_board = [71, 44];
// From the middle of that board to the middle of the lit area.
window_offset = [0, 0];

/* [Pi] */
// Between mounting holes: [58, 23] for a Zero, [58, 49] for the others.
pi_holes = [58, 23];
// Wide enough to pass the power plug.
cable_slot = [14, 10];

/* [Hidden] */
$fn = 64;
radius = diameter / 2;
seat_ring = radius - wall - seat_hole / 2 - 6;
panel_centre = [0, 22];
cross = [-24, -24];
arms = [0, 90, 180, 270];
// Name, centre, hole, and where the name stands.
keys = [
    ["OK", [9, -30], ok_hole, [0, -15]],
    ["A", [31, -13], control_hole, [13, 0]],
    ["B", [31, -32], control_hole, [13, 0]],
];
// Screws and the cable pass between seats, and the cable leaves at the back.
screw_angles = seats > 3
    ? [for (seat = [1 : seats - 1]) seat_angle(seat + 0.5)]
    : [for (seat = [1 : seats], side = [-30, 30]) seat_angle(seat) + side];
screw_ring = radius - wall - 3;
engraving = 0.6;
through = 200;

free_radius = seat_ring - seat_hole / 2 - 3;
assert(norm(panel_centre + panel_board / 2) < free_radius, "The panel meets a seat: raise diameter.");
assert(norm(cross + [-13, 0]) + control_hole / 2 + 2 < free_radius, "The cross meets a seat: raise diameter.");
assert(seats >= 2 && seats <= 7, "There are 2 to 7 seats.");
assert(control_hole <= 13 && ok_hole <= 19, "These buttons are too wide for their spacing.");

// Clockwise from the top right, as the wizards stand on the screen.
function seat_angle(seat) = 90 - 360 * (seat - 0.5) / seats;
function polar(distance, angle) = distance * [cos(angle), sin(angle)];

module letters(words, size) text(words, size, font = ":style=Bold", halign = "center", valign = "center");
module at_arms() for (angle = arms) translate(cross + polar(13, angle)) children();
module at_seats() for (seat = [1 : seats]) translate(polar(seat_ring, seat_angle(seat))) children();
module at_screws() for (angle = screw_angles) translate(polar(screw_ring, angle)) children();

module openings() {
    at_seats() circle(d = seat_hole + clearance);
    at_arms() circle(d = control_hole + clearance);
    for (key = keys) translate(key[1]) circle(d = key[2] + clearance);
    at_screws() circle(d = 3 + clearance);
    translate(panel_centre + window_offset) square(window, center = true);
}

module legends() {
    // Each number reads upright from its own chair.
    for (seat = [1 : seats])
        translate(polar(seat_ring, seat_angle(seat) + (seat_hole / 2 + 8) / seat_ring * 180 / PI))
            rotate(seat_angle(seat) + 90) letters(str(seat), 7);
    for (angle = arms) translate(cross + polar(3, angle)) rotate(angle) circle(r = 1.8, $fn = 3);
    for (key = keys) translate(key[1] + key[3]) letters(key[0], 6);
}

// Its top face is at z = 0.
module lid() {
    difference() {
        translate([0, 0, -lid_thickness]) cylinder(r = radius, h = lid_thickness, $fn = 160);
        linear_extrude(through, center = true) openings();
        linear_extrude(2 * engraving, center = true) legends();
    }
    translate([panel_centre.x, panel_centre.y, -lid_thickness - 2]) linear_extrude(2.01) difference() {
        offset(delta = clearance + 1.2) square(panel_board, center = true);
        offset(delta = clearance) square(panel_board, center = true);
    }
}

module base() {
    height = wall + inner_height;
    difference() {
        union() {
            difference() {
                cylinder(r = radius, h = height, $fn = 160);
                translate([0, 0, wall]) cylinder(r = radius - wall, h = height, $fn = 160);
            }
            at_screws() cylinder(d = 8, h = height);
            at_pi_holes() cylinder(d = 6, h = wall + 5);
        }
        // Pilot holes for self-tapping screws.
        at_screws() translate([0, 0, height - 12]) cylinder(d = 2.4 + clearance, h = through);
        at_pi_holes() translate([0, 0, wall]) cylinder(d = 1.9 + clearance, h = through);
        translate([-cable_slot.x / 2, radius - 3 * wall, wall]) cube([cable_slot.x, 4 * wall, cable_slot.y]);
    }
}

module at_pi_holes() for (x = [-1, 1], y = [-1, 1]) translate([x * pi_holes.x, y * pi_holes.y] / 2) children();

module cap(hole, height) cylinder(d1 = hole + 3, d2 = hole, h = height);

module preview() {
    color("SlateBlue") render() base();
    translate([0, 0, wall + inner_height + lid_thickness]) {
        color("MediumSlateBlue") render() lid();
        color("White") translate([0, 0, -engraving]) linear_extrude(engraving) legends();
        color("OrangeRed") at_seats() cap(seat_hole, 6);
        color("Gainsboro") at_arms() cap(control_hole - 2, 4);
        color("Gold") for (key = keys) translate(key[1]) cap(key[2] - 1, 4);
        color("Black") translate([panel_centre.x, panel_centre.y, -lid_thickness - 0.9])
            cube([panel_board.x, panel_board.y, 2], center = true);
    }
    translate([diameter + 15, 0, 0]) color("SlateBlue") render() base();
    color("Black") translate([radius + 8, -radius - 28, 0]) linear_extrude(0.1) letters("Not yet printed", 11);
}

if (part == "lid") rotate([180, 0, 0]) lid();
else if (part == "base") base();
else preview();
