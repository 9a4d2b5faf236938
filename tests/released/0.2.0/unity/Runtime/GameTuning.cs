// Exported by Feelsmith. Change the preset and export again; edits here are lost.
namespace Feelsmith
{
    using GameTuningParts;

    public sealed class GameTuning : Tuning<GameTuning>
    {
        /// <summary>The tick rate and the pools.</summary>
        public readonly World_Values World = new World_Values();
        /// <summary>The game's camera.</summary>
        public readonly Camera_Values Camera = new Camera_Values();
        /// <summary>Settings for all sounds together.</summary>
        public readonly Audio_Values Audio = new Audio_Values();
        /// <summary>A set of effects that an event plays.</summary>
        public readonly Cues_Values Cues = new Cues_Values();
        /// <summary>Squash and stretch: scale goes to a peak and back.</summary>
        public readonly Bounces_Values Bounces = new Bounces_Values();
        /// <summary>An object grows from nothing, overshoots and settles.</summary>
        public readonly PopIns_Values PopIns = new PopIns_Values();
        /// <summary>A button shrinks while it is held.</summary>
        public readonly Presses_Values Presses = new Presses_Values();
        /// <summary>An object kicks away from its place and back.</summary>
        public readonly Recoils_Values Recoils = new Recoils_Values();
        /// <summary>A hit pushes its target away.</summary>
        public readonly Knockbacks_Values Knockbacks = new Knockbacks_Values();
        /// <summary>An object slides to or from a position.</summary>
        public readonly Moves_Values Moves = new Moves_Values();
        /// <summary>Scale, position or rotation wobbles to rest.</summary>
        public readonly Springs_Values Springs = new Springs_Values();
        /// <summary>How the camera or a bar keeps up with its target.</summary>
        public readonly Follows_Values Follows = new Follows_Values();
        /// <summary>A colour washes over an object or the screen.</summary>
        public readonly Flashes_Values Flashes = new Flashes_Values();
        /// <summary>A style of floating text.</summary>
        public readonly Texts_Values Texts = new Texts_Values();
        /// <summary>A health bar over a target.</summary>
        public readonly Bars_Values Bars = new Bars_Values();
        /// <summary>A nine-sliced bar on the HUD.</summary>
        public readonly HudBars_Values HudBars = new HudBars_Values();
        /// <summary>Sparks and a ring where a hit lands.</summary>
        public readonly Impacts_Values Impacts = new Impacts_Values();
        /// <summary>Drops that are thrown, fall and shrink.</summary>
        public readonly Droplets_Values Droplets = new Droplets_Values();
        /// <summary>Coins that fly to the HUD.</summary>
        public readonly Pickups_Values Pickups = new Pickups_Values();
        /// <summary>A pattern slides along.</summary>
        public readonly Scrolls_Values Scrolls = new Scrolls_Values();
        /// <summary>Stripes that keep their density at any size.</summary>
        public readonly Hatches_Values Hatches = new Hatches_Values();
        /// <summary>The camera shakes, from trauma that decays.</summary>
        public readonly Shakes_Values Shakes = new Shakes_Values();
        /// <summary>The camera punches in or out.</summary>
        public readonly Zooms_Values Zooms = new Zooms_Values();
        /// <summary>Bands of the picture shift, stretch and jitter.</summary>
        public readonly Tears_Values Tears = new Tears_Values();
        /// <summary>Gameplay stands still for an instant.</summary>
        public readonly HitStops_Values HitStops = new HitStops_Values();
        /// <summary>Gameplay runs slowly for a while.</summary>
        public readonly SlowMotions_Values SlowMotions = new SlowMotions_Values();
        /// <summary>Gameplay pauses, the screen is covered, and the world resets.</summary>
        public readonly Transitions_Values Transitions = new Transitions_Values();
        /// <summary>A pulse of rumble.</summary>
        public readonly Haptics_Values Haptics = new Haptics_Values();
        /// <summary>A clip, with its volume, pitch and throttle.</summary>
        public readonly Sounds_Values Sounds = new Sounds_Values();
        /// <summary>A track that loops.</summary>
        public readonly Music_Values Music = new Music_Values();
        /// <summary>Settings for all guns together.</summary>
        public readonly Combat_Values Combat = new Combat_Values();
        /// <summary>A gun: its bullets, and the cues of its shots and hits.</summary>
        public readonly Guns_Values Guns = new Guns_Values();
        /// <summary>A type of thing to shoot at.</summary>
        public readonly Targets_Values Targets = new Targets_Values();
        /// <summary>The platformer's hero.</summary>
        public readonly Hero_Values Hero = new Hero_Values();
        /// <summary>How forgiving enemies are to touch.</summary>
        public readonly Hurtboxes_Values Hurtboxes = new Hurtboxes_Values();
        /// <summary>A type of platformer enemy.</summary>
        public readonly Enemies_Values Enemies = new Enemies_Values();
        /// <summary>Platforms, enemies and where the hero starts.</summary>
        public readonly Levels_Values Levels = new Levels_Values();
        /// <summary>How the HUD writes.</summary>
        public readonly Hud_Values Hud = new Hud_Values();
        /// <summary>The cast of a built-in scene, or a scene of your own.</summary>
        public readonly Scenes_Values Scenes = new Scenes_Values();
        /// <summary>A curve for your game to read.</summary>
        public readonly Curves_Values Curves = new Curves_Values();
        /// <summary>A value for your game to read.</summary>
        public readonly Custom_Values Custom = new Custom_Values();
        /// <summary>The range that a measure of a scene must stay in.</summary>
        public readonly Budgets_Values Budgets = new Budgets_Values();
        /// <summary>A finding that is known and accepted.</summary>
        public readonly Waivers_Values Waivers = new Waivers_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("world")) World.Read(node["world"], tables);
            if (node.Has("camera")) Camera.Read(node["camera"], tables);
            if (node.Has("audio")) Audio.Read(node["audio"], tables);
            if (node.Has("cues")) Cues.Read(node["cues"], tables);
            if (node.Has("bounces")) Bounces.Read(node["bounces"], tables);
            if (node.Has("pop_ins")) PopIns.Read(node["pop_ins"], tables);
            if (node.Has("presses")) Presses.Read(node["presses"], tables);
            if (node.Has("recoils")) Recoils.Read(node["recoils"], tables);
            if (node.Has("knockbacks")) Knockbacks.Read(node["knockbacks"], tables);
            if (node.Has("moves")) Moves.Read(node["moves"], tables);
            if (node.Has("springs")) Springs.Read(node["springs"], tables);
            if (node.Has("follows")) Follows.Read(node["follows"], tables);
            if (node.Has("flashes")) Flashes.Read(node["flashes"], tables);
            if (node.Has("texts")) Texts.Read(node["texts"], tables);
            if (node.Has("bars")) Bars.Read(node["bars"], tables);
            if (node.Has("hud_bars")) HudBars.Read(node["hud_bars"], tables);
            if (node.Has("impacts")) Impacts.Read(node["impacts"], tables);
            if (node.Has("droplets")) Droplets.Read(node["droplets"], tables);
            if (node.Has("pickups")) Pickups.Read(node["pickups"], tables);
            if (node.Has("scrolls")) Scrolls.Read(node["scrolls"], tables);
            if (node.Has("hatches")) Hatches.Read(node["hatches"], tables);
            if (node.Has("shakes")) Shakes.Read(node["shakes"], tables);
            if (node.Has("zooms")) Zooms.Read(node["zooms"], tables);
            if (node.Has("tears")) Tears.Read(node["tears"], tables);
            if (node.Has("hit_stops")) HitStops.Read(node["hit_stops"], tables);
            if (node.Has("slow_motions")) SlowMotions.Read(node["slow_motions"], tables);
            if (node.Has("transitions")) Transitions.Read(node["transitions"], tables);
            if (node.Has("haptics")) Haptics.Read(node["haptics"], tables);
            if (node.Has("sounds")) Sounds.Read(node["sounds"], tables);
            if (node.Has("music")) Music.Read(node["music"], tables);
            if (node.Has("combat")) Combat.Read(node["combat"], tables);
            if (node.Has("guns")) Guns.Read(node["guns"], tables);
            if (node.Has("targets")) Targets.Read(node["targets"], tables);
            if (node.Has("hero")) Hero.Read(node["hero"], tables);
            if (node.Has("hurtboxes")) Hurtboxes.Read(node["hurtboxes"], tables);
            if (node.Has("enemies")) Enemies.Read(node["enemies"], tables);
            if (node.Has("levels")) Levels.Read(node["levels"], tables);
            if (node.Has("hud")) Hud.Read(node["hud"], tables);
            if (node.Has("scenes")) Scenes.Read(node["scenes"], tables);
            if (node.Has("curves")) Curves.Read(node["curves"], tables);
            if (node.Has("custom")) Custom.Read(node["custom"], tables);
            if (node.Has("budgets")) Budgets.Read(node["budgets"], tables);
            if (node.Has("waivers")) Waivers.Read(node["waivers"], tables);
        }
    }
}

namespace Feelsmith.GameTuningParts
{
    public sealed class World_Values : Values
    {
        /// <summary>Steps of the world a second, whatever the display's frame rate.</summary>
        public int TickRate;
        /// <summary>Most floating texts at once.</summary>
        public int LabelPool;
        /// <summary>Most sparks and droplets at once, and most pickups.</summary>
        public int ParticlePool;
        /// <summary>Impacts beyond this many in one tick, over all guns, are dropped.</summary>
        public int ImpactsPerTick;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("tick_rate")) TickRate = (int)node["tick_rate"].Number;
            if (node.Has("label_pool")) LabelPool = (int)node["label_pool"].Number;
            if (node.Has("particle_pool")) ParticlePool = (int)node["particle_pool"].Number;
            if (node.Has("impacts_per_tick")) ImpactsPerTick = (int)node["impacts_per_tick"].Number;
        }
    }

    public sealed class Camera_Values : Values
    {
        /// <summary>How far the camera looks down. It cannot be level, since muzzles are projected along its view.</summary>
        public float Pitch;
        /// <summary>Its turn about the vertical.</summary>
        public float Yaw;
        /// <summary>Above 1, things look larger.</summary>
        public float Zoom;
        /// <summary>How it keeps up with its subject; with none it sticks.</summary>
        public string Follow;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("pitch")) Pitch = (float)node["pitch"].Number;
            if (node.Has("yaw")) Yaw = (float)node["yaw"].Number;
            if (node.Has("zoom")) Zoom = (float)node["zoom"].Number;
            if (node.Has("follow")) Follow = node["follow"].Text;
        }
    }

    public sealed class Audio_Values : Values
    {
        /// <summary>Drop every sound.</summary>
        public bool Muted;
        /// <summary>Play music at volume 0, so that it keeps its place.</summary>
        public bool MusicMuted;
        /// <summary>Sounds beyond this many at once are dropped; 0 for no limit.</summary>
        public int VoiceLimit;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("muted")) Muted = node["muted"].Switch;
            if (node.Has("music_muted")) MusicMuted = node["music_muted"].Switch;
            if (node.Has("voice_limit")) VoiceLimit = (int)node["voice_limit"].Number;
        }
    }

    public sealed class CuesEntryStepsEntry_Values : Values
    {
        /// <summary>The effect to play.</summary>
        public string Effect;
        /// <summary>Real time from the cue to this step.</summary>
        public float Delay;
        /// <summary>Scales the effect: its size, push, volume or length.</summary>
        public float Strength;
        /// <summary>How likely the step is to play each time.</summary>
        public float Chance;
        /// <summary>Skip this step.</summary>
        public bool Mute;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("effect")) Effect = node["effect"].Text;
            if (node.Has("delay")) Delay = (float)node["delay"].Number;
            if (node.Has("strength")) Strength = (float)node["strength"].Number;
            if (node.Has("chance")) Chance = (float)node["chance"].Number;
            if (node.Has("mute")) Mute = node["mute"].Switch;
        }
    }

    public sealed class CuesEntrySteps_Values : Values
    {
        public readonly CuesEntryStepsEntry_Values Bounce = new CuesEntryStepsEntry_Values();
        public readonly CuesEntryStepsEntry_Values Sound = new CuesEntryStepsEntry_Values();
        public readonly CuesEntryStepsEntry_Values Text = new CuesEntryStepsEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("bounce")) Bounce.Read(node["bounce"], tables);
            if (node.Has("sound")) Sound.Read(node["sound"], tables);
            if (node.Has("text")) Text.Read(node["text"], tables);
        }
    }

    public sealed class CuesEntry_Values : Values
    {
        /// <summary>The effects that the cue plays.</summary>
        public readonly CuesEntrySteps_Values Steps = new CuesEntrySteps_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("steps")) Steps.Read(node["steps"], tables);
        }
    }

    public sealed class Cues_Values : Values
    {
        public readonly CuesEntry_Values Hit = new CuesEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("hit")) Hit.Read(node["hit"], tables);
        }
    }

    public sealed class BouncesEntry_Values : Values
    {
        /// <summary>Scale on each axis at the peak.</summary>
        public float[] Scale;
        /// <summary>Time from rest to the peak and back.</summary>
        public float Duration;
        /// <summary>How far through the duration the peak comes.</summary>
        public float PeakAt;
        /// <summary>The way from rest (0) to the peak (1).</summary>
        public Table Rise;
        /// <summary>The way from the peak (0) back to rest (1).</summary>
        public Table Fall;
        /// <summary>What a trigger does while this is running. Triggers never add up.</summary>
        public string Retrigger;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("scale")) Scale = node["scale"].Floats();
            if (node.Has("duration")) Duration = (float)node["duration"].Number;
            if (node.Has("peak_at")) PeakAt = (float)node["peak_at"].Number;
            if (node.Has("rise")) Rise = TableOf(node["rise"], tables);
            if (node.Has("fall")) Fall = TableOf(node["fall"], tables);
            if (node.Has("retrigger")) Retrigger = node["retrigger"].Text;
        }
    }

    public sealed class Bounces_Values : Values
    {
        public readonly BouncesEntry_Values One = new BouncesEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("one")) One.Read(node["one"], tables);
        }
    }

    public sealed class PopInsEntry_Values : Values
    {
        /// <summary>Time until it stands at its own size.</summary>
        public float Duration;
        /// <summary>Scale at the start.</summary>
        public float StartScale;
        /// <summary>Scale at the peak.</summary>
        public float Overshoot;
        /// <summary>How far through the duration the peak comes.</summary>
        public float PeakAt;
        /// <summary>The way from the start (0) to the peak (1).</summary>
        public Table Rise;
        /// <summary>The way from the peak (0) to rest (1).</summary>
        public Table Settle;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("duration")) Duration = (float)node["duration"].Number;
            if (node.Has("start_scale")) StartScale = (float)node["start_scale"].Number;
            if (node.Has("overshoot")) Overshoot = (float)node["overshoot"].Number;
            if (node.Has("peak_at")) PeakAt = (float)node["peak_at"].Number;
            if (node.Has("rise")) Rise = TableOf(node["rise"], tables);
            if (node.Has("settle")) Settle = TableOf(node["settle"], tables);
        }
    }

    public sealed class PopIns_Values : Values
    {
        public readonly PopInsEntry_Values One = new PopInsEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("one")) One.Read(node["one"], tables);
        }
    }

    public sealed class PressesEntry_Values : Values
    {
        /// <summary>Scale while held down.</summary>
        public float Scale;
        /// <summary>Time to go all the way down.</summary>
        public float DownTime;
        /// <summary>Time to come all the way back.</summary>
        public float UpTime;
        /// <summary>The way from rest (0) to pressed (1). A release plays it backwards from where it is.</summary>
        public Table Ease;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("scale")) Scale = (float)node["scale"].Number;
            if (node.Has("down_time")) DownTime = (float)node["down_time"].Number;
            if (node.Has("up_time")) UpTime = (float)node["up_time"].Number;
            if (node.Has("ease")) Ease = TableOf(node["ease"], tables);
        }
    }

    public sealed class Presses_Values : Values
    {
        public readonly PressesEntry_Values One = new PressesEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("one")) One.Read(node["one"], tables);
        }
    }

    public sealed class RecoilsEntry_Values : Values
    {
        /// <summary>Displacement at the peak. X is the way the object faces, so a kick back is negative.</summary>
        public float[] Offset;
        /// <summary>Time from rest to the peak and back.</summary>
        public float Duration;
        /// <summary>How far through the duration the peak comes.</summary>
        public float PeakAt;
        /// <summary>The way from rest (0) to the peak (1).</summary>
        public Table Rise;
        /// <summary>The way from the peak (0) back to rest (1).</summary>
        public Table Fall;
        /// <summary>What a trigger does while this is running. Triggers never add up.</summary>
        public string Retrigger;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("offset")) Offset = node["offset"].Floats();
            if (node.Has("duration")) Duration = (float)node["duration"].Number;
            if (node.Has("peak_at")) PeakAt = (float)node["peak_at"].Number;
            if (node.Has("rise")) Rise = TableOf(node["rise"], tables);
            if (node.Has("fall")) Fall = TableOf(node["fall"], tables);
            if (node.Has("retrigger")) Retrigger = node["retrigger"].Text;
        }
    }

    public sealed class Recoils_Values : Values
    {
        public readonly RecoilsEntry_Values One = new RecoilsEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("one")) One.Read(node["one"], tables);
        }
    }

    public sealed class KnockbacksEntry_Values : Values
    {
        /// <summary>The push from a hit that takes all of the maximum health. Smaller hits push in proportion.</summary>
        public float Distance;
        /// <summary>No hit pushes further than this.</summary>
        public float Cap;
        /// <summary>Time that the push takes.</summary>
        public float Duration;
        /// <summary>How much of the way is done (0 to 1) over time.</summary>
        public Table Curve;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("distance")) Distance = (float)node["distance"].Number;
            if (node.Has("cap")) Cap = (float)node["cap"].Number;
            if (node.Has("duration")) Duration = (float)node["duration"].Number;
            if (node.Has("curve")) Curve = TableOf(node["curve"], tables);
        }
    }

    public sealed class Knockbacks_Values : Values
    {
        public readonly KnockbacksEntry_Values One = new KnockbacksEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("one")) One.Read(node["one"], tables);
        }
    }

    public sealed class MovesEntry_Values : Values
    {
        /// <summary>From: jump to the position and slide back. To: slide to the position and stay.</summary>
        public string Way;
        /// <summary>The other end of the move.</summary>
        public float[] Position;
        /// <summary>Measure the position from where the object is when the move begins.</summary>
        public bool Relative;
        /// <summary>Local uses the object's own axes, with its first place as the origin.</summary>
        public string Space;
        /// <summary>Time that the move takes.</summary>
        public float Duration;
        /// <summary>How much of the way is done (0 to 1); it may overshoot.</summary>
        public Table Ease;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("way")) Way = node["way"].Text;
            if (node.Has("position")) Position = node["position"].Floats();
            if (node.Has("relative")) Relative = node["relative"].Switch;
            if (node.Has("space")) Space = node["space"].Text;
            if (node.Has("duration")) Duration = (float)node["duration"].Number;
            if (node.Has("ease")) Ease = TableOf(node["ease"], tables);
        }
    }

    public sealed class Moves_Values : Values
    {
        public readonly MovesEntry_Values One = new MovesEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("one")) One.Read(node["one"], tables);
        }
    }

    public sealed class SpringsEntry_Values : Values
    {
        /// <summary>What the spring moves.</summary>
        public string Channel;
        /// <summary>Displacement at release, on the object's own axes: added to scale 1, in units, or in degrees.</summary>
        public float[] Amount;
        /// <summary>Swings a second with no damping.</summary>
        public float Frequency;
        /// <summary>Below 1 it rings; at 1 it returns fastest without overshoot.</summary>
        public float Damping;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("channel")) Channel = node["channel"].Text;
            if (node.Has("amount")) Amount = node["amount"].Floats();
            if (node.Has("frequency")) Frequency = (float)node["frequency"].Number;
            if (node.Has("damping")) Damping = (float)node["damping"].Number;
        }
    }

    public sealed class Springs_Values : Values
    {
        public readonly SpringsEntry_Values One = new SpringsEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("one")) One.Read(node["one"], tables);
        }
    }

    public sealed class FollowsEntry_Values : Values
    {
        /// <summary>Time to close half of the gap. At 0 it sticks to the target.</summary>
        public float Smoothing;
        /// <summary>Where it settles, from the target.</summary>
        public float[] Offset;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("smoothing")) Smoothing = (float)node["smoothing"].Number;
            if (node.Has("offset")) Offset = node["offset"].Floats();
        }
    }

    public sealed class Follows_Values : Values
    {
        public readonly FollowsEntry_Values One = new FollowsEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("one")) One.Read(node["one"], tables);
        }
    }

    public sealed class FlashesEntry_Values : Values
    {
        /// <summary>The colour; its alpha is how far it covers.</summary>
        public Colour Colour;
        /// <summary>Time until it has gone.</summary>
        public float Duration;
        /// <summary>How much of the colour shows over time.</summary>
        public Table Curve;
        /// <summary>Cover the screen in place of the object.</summary>
        public bool WholeScreen;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("colour")) Colour = node["colour"].Colour();
            if (node.Has("duration")) Duration = (float)node["duration"].Number;
            if (node.Has("curve")) Curve = TableOf(node["curve"], tables);
            if (node.Has("whole_screen")) WholeScreen = node["whole_screen"].Switch;
        }
    }

    public sealed class Flashes_Values : Values
    {
        public readonly FlashesEntry_Values One = new FlashesEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("one")) One.Read(node["one"], tables);
        }
    }

    public sealed class TextsEntry_Values : Values
    {
        /// <summary>The bitmap font.</summary>
        public string Font;
        /// <summary>Text before the number.</summary>
        public string Prefix;
        /// <summary>3,120 as 3.12a, as 3.12K, or only the prefix.</summary>
        public string Number;
        /// <summary>The number shown is the cue's amount times this.</summary>
        public double Multiplier;
        /// <summary>Multiplies the atlas's colours.</summary>
        public Colour Colour;
        /// <summary>Height of a line at scale 1.</summary>
        public float Size;
        /// <summary>Extra atlas pixels between glyphs.</summary>
        public float Gap;
        /// <summary>Time over which the four curves play.</summary>
        public float Lifetime;
        /// <summary>Where it starts, from the object's feet.</summary>
        public float[] Offset;
        /// <summary>How far it has flown where Move Y is 1.</summary>
        public float Rise;
        /// <summary>Leftward drift of the first and the last glyph where Move X is 1, in thousandths of the size.</summary>
        public float[] Spread;
        /// <summary>The spread over time. Keep it low until the number has been read.</summary>
        public Table MoveX;
        /// <summary>The rise over time.</summary>
        public Table MoveY;
        /// <summary>Opacity over time.</summary>
        public Table Alpha;
        /// <summary>Scale over time.</summary>
        public Table Scale;
        /// <summary>It is dropped this soon after any text in the same cell of its grid. At 0 it is never throttled.</summary>
        public float Cooldown;
        /// <summary>Size of the grid's cells, on X and Y.</summary>
        public float Cell;
        /// <summary>Styles with the same grid name and cell size throttle each other.</summary>
        public string Grid;
        /// <summary>Amounts on one object add up in one label while they come this close together.</summary>
        public float MergeWindow;
        /// <summary>Push earlier labels up in place of covering them.</summary>
        public bool Stack;
        /// <summary>Sample the atlas without smoothing, for pixel fonts.</summary>
        public bool Nearest;
        /// <summary>Place and size glyphs on whole screen pixels.</summary>
        public bool WholePixels;
        /// <summary>Apply the colour. Turn it off for an atlas with colours of its own.</summary>
        public bool Tint;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("font")) Font = node["font"].Text;
            if (node.Has("prefix")) Prefix = node["prefix"].Text;
            if (node.Has("number")) Number = node["number"].Text;
            if (node.Has("multiplier")) Multiplier = node["multiplier"].Number;
            if (node.Has("colour")) Colour = node["colour"].Colour();
            if (node.Has("size")) Size = (float)node["size"].Number;
            if (node.Has("gap")) Gap = (float)node["gap"].Number;
            if (node.Has("lifetime")) Lifetime = (float)node["lifetime"].Number;
            if (node.Has("offset")) Offset = node["offset"].Floats();
            if (node.Has("rise")) Rise = (float)node["rise"].Number;
            if (node.Has("spread")) Spread = node["spread"].Floats();
            if (node.Has("move_x")) MoveX = TableOf(node["move_x"], tables);
            if (node.Has("move_y")) MoveY = TableOf(node["move_y"], tables);
            if (node.Has("alpha")) Alpha = TableOf(node["alpha"], tables);
            if (node.Has("scale")) Scale = TableOf(node["scale"], tables);
            if (node.Has("cooldown")) Cooldown = (float)node["cooldown"].Number;
            if (node.Has("cell")) Cell = (float)node["cell"].Number;
            if (node.Has("grid")) Grid = node["grid"].Text;
            if (node.Has("merge_window")) MergeWindow = (float)node["merge_window"].Number;
            if (node.Has("stack")) Stack = node["stack"].Switch;
            if (node.Has("nearest")) Nearest = node["nearest"].Switch;
            if (node.Has("whole_pixels")) WholePixels = node["whole_pixels"].Switch;
            if (node.Has("tint")) Tint = node["tint"].Switch;
        }
    }

    public sealed class Texts_Values : Values
    {
        public readonly TextsEntry_Values Damage = new TextsEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("damage")) Damage.Read(node["damage"], tables);
        }
    }

    public sealed class BarsEntry_Values : Values
    {
        /// <summary>Width and height.</summary>
        public float[] Size;
        /// <summary>Height above the target's top.</summary>
        public float Lift;
        /// <summary>Colour of the health that is left.</summary>
        public Colour Fill;
        /// <summary>Colour of the rest, and of the edge.</summary>
        public Colour Back;
        /// <summary>Show it only once the target is hurt.</summary>
        public bool HideWhenFull;
        /// <summary>How it keeps up with its target; with none it sticks.</summary>
        public string Follow;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("size")) Size = node["size"].Floats();
            if (node.Has("lift")) Lift = (float)node["lift"].Number;
            if (node.Has("fill")) Fill = node["fill"].Colour();
            if (node.Has("back")) Back = node["back"].Colour();
            if (node.Has("hide_when_full")) HideWhenFull = node["hide_when_full"].Switch;
            if (node.Has("follow")) Follow = node["follow"].Text;
        }
    }

    public sealed class Bars_Values : Values
    {
        public readonly BarsEntry_Values One = new BarsEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("one")) One.Read(node["one"], tables);
        }
    }

    public sealed class HudBarsEntry_Values : Values
    {
        /// <summary>Width and height; the HUD is 40 units wide.</summary>
        public float[] Size;
        /// <summary>Size of the corners, which never stretch.</summary>
        public float Border;
        /// <summary>Colour of the filled part.</summary>
        public Colour Fill;
        /// <summary>Colour of the empty part.</summary>
        public Colour Back;
        /// <summary>A pattern over the filled part.</summary>
        public string Hatch;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("size")) Size = node["size"].Floats();
            if (node.Has("border")) Border = (float)node["border"].Number;
            if (node.Has("fill")) Fill = node["fill"].Colour();
            if (node.Has("back")) Back = node["back"].Colour();
            if (node.Has("hatch")) Hatch = node["hatch"].Text;
        }
    }

    public sealed class HudBars_Values : Values
    {
        public readonly HudBarsEntry_Values One = new HudBarsEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("one")) One.Read(node["one"], tables);
        }
    }

    public sealed class ImpactsEntry_Values : Values
    {
        /// <summary>Colour of the sparks and the ring.</summary>
        public Colour Colour;
        /// <summary>Number of sparks.</summary>
        public int Sparks;
        /// <summary>Speed of the fastest. Negative flies back against the hit.</summary>
        public float Speed;
        /// <summary>Width of the fan around the hit's direction.</summary>
        public float Spread;
        /// <summary>Thickness of a spark at the start.</summary>
        public float Size;
        /// <summary>Width that the ring grows to; 0 for no ring.</summary>
        public float Ring;
        /// <summary>Time until all has gone.</summary>
        public float Duration;
        /// <summary>One is dropped when it is both sooner than this after its gun's last, and too near it.</summary>
        public float MinInterval;
        /// <summary>Nearer than this counts as too near.</summary>
        public float MinDistance;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("colour")) Colour = node["colour"].Colour();
            if (node.Has("sparks")) Sparks = (int)node["sparks"].Number;
            if (node.Has("speed")) Speed = (float)node["speed"].Number;
            if (node.Has("spread")) Spread = (float)node["spread"].Number;
            if (node.Has("size")) Size = (float)node["size"].Number;
            if (node.Has("ring")) Ring = (float)node["ring"].Number;
            if (node.Has("duration")) Duration = (float)node["duration"].Number;
            if (node.Has("min_interval")) MinInterval = (float)node["min_interval"].Number;
            if (node.Has("min_distance")) MinDistance = (float)node["min_distance"].Number;
        }
    }

    public sealed class Impacts_Values : Values
    {
        public readonly ImpactsEntry_Values One = new ImpactsEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("one")) One.Read(node["one"], tables);
        }
    }

    public sealed class DropletsEntry_Values : Values
    {
        /// <summary>A burst throws all at once, a drip lets them fall steadily, a squirt sheds them from a jet.</summary>
        public string Mode;
        /// <summary>Number of drops, at strength 1.</summary>
        public int Count;
        /// <summary>Time over which a drip or squirt sheds them.</summary>
        public float Duration;
        /// <summary>Colour of the drops.</summary>
        public Colour Colour;
        /// <summary>Draw chips in place of round drops.</summary>
        public bool Square;
        /// <summary>Where they start, from the cue's place.</summary>
        public float[] Offset;
        /// <summary>Spread of speeds, sideways and along gravity.</summary>
        public float[] Range;
        /// <summary>A speed is (random − bias) × range: 0.5 is even, and more throws left, or upwards in a burst.</summary>
        public float[] Bias;
        /// <summary>The slowest fall of a drip, as a share of the range.</summary>
        public float SlowestDrip;
        /// <summary>Added to a burst's or drip's speeds, sideways and along gravity.</summary>
        public float[] Drift;
        /// <summary>Downward acceleration.</summary>
        public float Gravity;
        /// <summary>Speed of a squirt's jet.</summary>
        public float JetSpeed;
        /// <summary>Scatter of a squirt's drops, either way.</summary>
        public float Jitter;
        /// <summary>Scatter of their speeds, either way.</summary>
        public float SpeedJitter;
        /// <summary>Time until a drop is removed.</summary>
        public float Lifetime;
        /// <summary>Width of a drop at scale 1.</summary>
        public float Size;
        /// <summary>Scale when it appears.</summary>
        public float StartScale;
        /// <summary>Scale once it has shrunk.</summary>
        public float EndScale;
        /// <summary>Each shrinks over a random time between these two, whatever its lifetime.</summary>
        public float[] ShrinkTime;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("mode")) Mode = node["mode"].Text;
            if (node.Has("count")) Count = (int)node["count"].Number;
            if (node.Has("duration")) Duration = (float)node["duration"].Number;
            if (node.Has("colour")) Colour = node["colour"].Colour();
            if (node.Has("square")) Square = node["square"].Switch;
            if (node.Has("offset")) Offset = node["offset"].Floats();
            if (node.Has("range")) Range = node["range"].Floats();
            if (node.Has("bias")) Bias = node["bias"].Floats();
            if (node.Has("slowest_drip")) SlowestDrip = (float)node["slowest_drip"].Number;
            if (node.Has("drift")) Drift = node["drift"].Floats();
            if (node.Has("gravity")) Gravity = (float)node["gravity"].Number;
            if (node.Has("jet_speed")) JetSpeed = (float)node["jet_speed"].Number;
            if (node.Has("jitter")) Jitter = (float)node["jitter"].Number;
            if (node.Has("speed_jitter")) SpeedJitter = (float)node["speed_jitter"].Number;
            if (node.Has("lifetime")) Lifetime = (float)node["lifetime"].Number;
            if (node.Has("size")) Size = (float)node["size"].Number;
            if (node.Has("start_scale")) StartScale = (float)node["start_scale"].Number;
            if (node.Has("end_scale")) EndScale = (float)node["end_scale"].Number;
            if (node.Has("shrink_time")) ShrinkTime = node["shrink_time"].Floats();
        }
    }

    public sealed class Droplets_Values : Values
    {
        public readonly DropletsEntry_Values One = new DropletsEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("one")) One.Read(node["one"], tables);
        }
    }

    public sealed class PickupsEntry_Values : Values
    {
        /// <summary>Number of coins; they share the amount.</summary>
        public int Count;
        /// <summary>Colour of the coins.</summary>
        public Colour Colour;
        /// <summary>Width of a coin; the HUD is 40 units wide.</summary>
        public float Size;
        /// <summary>How far they swing out before they home in.</summary>
        public float Scatter;
        /// <summary>Time of one flight.</summary>
        public float Duration;
        /// <summary>Time from one coin to the next.</summary>
        public float Stagger;
        /// <summary>How much of the way is done (0 to 1) over time.</summary>
        public Table Ease;
        /// <summary>The tick of each arrival.</summary>
        public string Sound;
        /// <summary>How the HUD target takes each arrival.</summary>
        public string Bounce;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("count")) Count = (int)node["count"].Number;
            if (node.Has("colour")) Colour = node["colour"].Colour();
            if (node.Has("size")) Size = (float)node["size"].Number;
            if (node.Has("scatter")) Scatter = (float)node["scatter"].Number;
            if (node.Has("duration")) Duration = (float)node["duration"].Number;
            if (node.Has("stagger")) Stagger = (float)node["stagger"].Number;
            if (node.Has("ease")) Ease = TableOf(node["ease"], tables);
            if (node.Has("sound")) Sound = node["sound"].Text;
            if (node.Has("bounce")) Bounce = node["bounce"].Text;
        }
    }

    public sealed class Pickups_Values : Values
    {
        public readonly PickupsEntry_Values One = new PickupsEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("one")) One.Read(node["one"], tables);
        }
    }

    public sealed class ScrollsEntry_Values : Values
    {
        /// <summary>Repeats of the pattern a second.</summary>
        public float[] Speed;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("speed")) Speed = node["speed"].Floats();
        }
    }

    public sealed class Scrolls_Values : Values
    {
        public readonly ScrollsEntry_Values One = new ScrollsEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("one")) One.Read(node["one"], tables);
        }
    }

    public sealed class HatchesEntry_Values : Values
    {
        /// <summary>Size of one repeat of the pattern.</summary>
        public float[] Cell;
        /// <summary>Colour of the stripes.</summary>
        public Colour Colour;
        /// <summary>How the pattern moves.</summary>
        public string Scroll;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("cell")) Cell = node["cell"].Floats();
            if (node.Has("colour")) Colour = node["colour"].Colour();
            if (node.Has("scroll")) Scroll = node["scroll"].Text;
        }
    }

    public sealed class Hatches_Values : Values
    {
        public readonly HatchesEntry_Values One = new HatchesEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("one")) One.Read(node["one"], tables);
        }
    }

    public sealed class ShakesEntry_Values : Values
    {
        /// <summary>Trauma that one trigger adds, up to 1.</summary>
        public float Trauma;
        /// <summary>Trauma lost each second.</summary>
        public float Decay;
        /// <summary>Largest sideways and upward jolt, at full trauma.</summary>
        public float[] Offset;
        /// <summary>Largest tilt, at full trauma.</summary>
        public float Roll;
        /// <summary>Changes of direction a second.</summary>
        public float Frequency;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("trauma")) Trauma = (float)node["trauma"].Number;
            if (node.Has("decay")) Decay = (float)node["decay"].Number;
            if (node.Has("offset")) Offset = node["offset"].Floats();
            if (node.Has("roll")) Roll = (float)node["roll"].Number;
            if (node.Has("frequency")) Frequency = (float)node["frequency"].Number;
        }
    }

    public sealed class Shakes_Values : Values
    {
        public readonly ShakesEntry_Values One = new ShakesEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("one")) One.Read(node["one"], tables);
        }
    }

    public sealed class ZoomsEntry_Values : Values
    {
        /// <summary>Zoom where the curve is 1.</summary>
        public float Amount;
        /// <summary>Time until the zoom is back to normal.</summary>
        public float Duration;
        /// <summary>How much of the punch shows over time.</summary>
        public Table Curve;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("amount")) Amount = (float)node["amount"].Number;
            if (node.Has("duration")) Duration = (float)node["duration"].Number;
            if (node.Has("curve")) Curve = TableOf(node["curve"], tables);
        }
    }

    public sealed class Zooms_Values : Values
    {
        public readonly ZoomsEntry_Values One = new ZoomsEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("one")) One.Read(node["one"], tables);
        }
    }

    public sealed class TearsEntry_Values : Values
    {
        /// <summary>Time that the picture is torn.</summary>
        public float Duration;
        /// <summary>Number of bands from top to bottom.</summary>
        public int Bands;
        /// <summary>Largest sideways shift, as a share of the width.</summary>
        public float Shift;
        /// <summary>Largest extra width of a band.</summary>
        public float Stretch;
        /// <summary>Largest tremble on top of the shift.</summary>
        public float Jitter;
        /// <summary>Trembles a second.</summary>
        public float Rate;
        /// <summary>How much of the tear shows over time.</summary>
        public Table Curve;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("duration")) Duration = (float)node["duration"].Number;
            if (node.Has("bands")) Bands = (int)node["bands"].Number;
            if (node.Has("shift")) Shift = (float)node["shift"].Number;
            if (node.Has("stretch")) Stretch = (float)node["stretch"].Number;
            if (node.Has("jitter")) Jitter = (float)node["jitter"].Number;
            if (node.Has("rate")) Rate = (float)node["rate"].Number;
            if (node.Has("curve")) Curve = TableOf(node["curve"], tables);
        }
    }

    public sealed class Tears_Values : Values
    {
        public readonly TearsEntry_Values One = new TearsEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("one")) One.Read(node["one"], tables);
        }
    }

    public sealed class HitStops_Values : Values
    {

        public override void Read(Node node, Node tables)
        {
        }
    }

    public sealed class SlowMotions_Values : Values
    {

        public override void Read(Node node, Node tables)
        {
        }
    }

    public sealed class TransitionsEntry_Values : Values
    {
        /// <summary>Time that gameplay is paused.</summary>
        public float Duration;
        /// <summary>Before this stage the whole cue is refused, with a warning event.</summary>
        public int MinStage;
        /// <summary>The colour that covers the screen.</summary>
        public Colour Colour;
        /// <summary>How much it covers (0 to 1) over time.</summary>
        public Table Cover;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("duration")) Duration = (float)node["duration"].Number;
            if (node.Has("min_stage")) MinStage = (int)node["min_stage"].Number;
            if (node.Has("colour")) Colour = node["colour"].Colour();
            if (node.Has("cover")) Cover = TableOf(node["cover"], tables);
        }
    }

    public sealed class Transitions_Values : Values
    {
        public readonly TransitionsEntry_Values One = new TransitionsEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("one")) One.Read(node["one"], tables);
        }
    }

    public sealed class HapticsEntry_Values : Values
    {
        /// <summary>Strength of the motor.</summary>
        public float Strength;
        /// <summary>Time that the motor runs.</summary>
        public float Duration;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("strength")) Strength = (float)node["strength"].Number;
            if (node.Has("duration")) Duration = (float)node["duration"].Number;
        }
    }

    public sealed class Haptics_Values : Values
    {
        public readonly HapticsEntry_Values One = new HapticsEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("one")) One.Read(node["one"], tables);
        }
    }

    public sealed class SoundsEntry_Values : Values
    {
        /// <summary>A WAV, Ogg or FLAC file.</summary>
        public string Clip;
        /// <summary>Linear volume. Keep it lower for more frequent sounds.</summary>
        public float Volume;
        /// <summary>Playback speed; 2 is an octave up.</summary>
        public float Pitch;
        /// <summary>Each play's pitch is off by up to this share, either way.</summary>
        public float PitchVariation;
        /// <summary>It is dropped this soon, in real time, after it last played.</summary>
        public float MinInterval;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("clip")) Clip = node["clip"].Text;
            if (node.Has("volume")) Volume = (float)node["volume"].Number;
            if (node.Has("pitch")) Pitch = (float)node["pitch"].Number;
            if (node.Has("pitch_variation")) PitchVariation = (float)node["pitch_variation"].Number;
            if (node.Has("min_interval")) MinInterval = (float)node["min_interval"].Number;
        }
    }

    public sealed class Sounds_Values : Values
    {
        public readonly SoundsEntry_Values Shot = new SoundsEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("shot")) Shot.Read(node["shot"], tables);
        }
    }

    public sealed class Music_Values : Values
    {

        public override void Read(Node node, Node tables)
        {
        }
    }

    public sealed class Combat_Values : Values
    {
        /// <summary>Most bullets in flight at once, over all guns.</summary>
        public int BulletPool;
        /// <summary>A bullet lives no longer than this distance ÷ its speed.</summary>
        public float Range;
        /// <summary>Slower bullets count as this fast in that division.</summary>
        public float SlowestSpeed;
        /// <summary>Height at which bullets fly.</summary>
        public float BulletPlane;
        /// <summary>What any hit takes from ore.</summary>
        public double OreDamage;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("bullet_pool")) BulletPool = (int)node["bullet_pool"].Number;
            if (node.Has("range")) Range = (float)node["range"].Number;
            if (node.Has("slowest_speed")) SlowestSpeed = (float)node["slowest_speed"].Number;
            if (node.Has("bullet_plane")) BulletPlane = (float)node["bullet_plane"].Number;
            if (node.Has("ore_damage")) OreDamage = node["ore_damage"].Number;
        }
    }

    public sealed class Guns_Values : Values
    {

        public override void Read(Node node, Node tables)
        {
        }
    }

    public sealed class Targets_Values : Values
    {

        public override void Read(Node node, Node tables)
        {
        }
    }

    public sealed class HeroLook_Values : Values
    {
        /// <summary>A PNG, a sprite sheet or a glTF model. With none, the built-in look is used.</summary>
        public string File;
        /// <summary>Width of the picture, of one cell, or of the model.</summary>
        public float Size;
        /// <summary>Size of a sheet's cells; 0 uses the whole picture.</summary>
        public float[] Cell;
        /// <summary>The state that each row of the sheet shows, with commas between. Empty uses the usual order.</summary>
        public string Rows;
        /// <summary>The point of the picture that stands at the object's position.</summary>
        public string Pivot;
        /// <summary>Cells shown a second.</summary>
        public float FrameRate;
        /// <summary>Keep pixels sharp in place of smoothing them.</summary>
        public bool Sharp;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("file")) File = node["file"].Text;
            if (node.Has("size")) Size = (float)node["size"].Number;
            if (node.Has("cell")) Cell = node["cell"].Floats();
            if (node.Has("rows")) Rows = node["rows"].Text;
            if (node.Has("pivot")) Pivot = node["pivot"].Text;
            if (node.Has("frame_rate")) FrameRate = (float)node["frame_rate"].Number;
            if (node.Has("sharp")) Sharp = node["sharp"].Switch;
        }
    }

    public sealed class Hero_Values : Values
    {
        /// <summary>Upward speed at take-off.</summary>
        public float JumpSpeed;
        /// <summary>Downward acceleration, of enemies too.</summary>
        public float Gravity;
        /// <summary>Multiplies gravity while it rises with jump held.</summary>
        public float HoldGravity;
        /// <summary>Top speed along the ground and in the air.</summary>
        public float RunSpeed;
        /// <summary>How quickly it gets up to speed, and stops.</summary>
        public float Acceleration;
        /// <summary>It can still jump this long after running off a ledge.</summary>
        public float CoyoteTime;
        /// <summary>A press this long before landing still jumps.</summary>
        public float JumpBuffer;
        /// <summary>Width and height of its box.</summary>
        public float[] Size;
        /// <summary>No enemy or ball can kill it.</summary>
        public bool Invulnerable;
        /// <summary>Time from its death until it is back at the start.</summary>
        public float RespawnTime;
        /// <summary>Colour of the built-in look.</summary>
        public Colour Colour;
        /// <summary>Plays at take-off.</summary>
        public string JumpCue;
        /// <summary>Plays on landing, with a strength of landing speed ÷ jump speed, up to 1.5.</summary>
        public string LandCue;
        /// <summary>Plays when it dies.</summary>
        public string DeathCue;
        /// <summary>Your own sprite sheet, facing right. The usual rows are idle, run, jump, fall.</summary>
        public readonly HeroLook_Values Look = new HeroLook_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("jump_speed")) JumpSpeed = (float)node["jump_speed"].Number;
            if (node.Has("gravity")) Gravity = (float)node["gravity"].Number;
            if (node.Has("hold_gravity")) HoldGravity = (float)node["hold_gravity"].Number;
            if (node.Has("run_speed")) RunSpeed = (float)node["run_speed"].Number;
            if (node.Has("acceleration")) Acceleration = (float)node["acceleration"].Number;
            if (node.Has("coyote_time")) CoyoteTime = (float)node["coyote_time"].Number;
            if (node.Has("jump_buffer")) JumpBuffer = (float)node["jump_buffer"].Number;
            if (node.Has("size")) Size = node["size"].Floats();
            if (node.Has("invulnerable")) Invulnerable = node["invulnerable"].Switch;
            if (node.Has("respawn_time")) RespawnTime = (float)node["respawn_time"].Number;
            if (node.Has("colour")) Colour = node["colour"].Colour();
            if (node.Has("jump_cue")) JumpCue = node["jump_cue"].Text;
            if (node.Has("land_cue")) LandCue = node["land_cue"].Text;
            if (node.Has("death_cue")) DeathCue = node["death_cue"].Text;
            if (node.Has("look")) Look.Read(node["look"], tables);
        }
    }

    public sealed class Hurtboxes_Values : Values
    {
        /// <summary>Easy scales an enemy's hitbox and hard insets it. Both keep its bottom.</summary>
        public string Mode;
        /// <summary>The easy hurtbox's size, against the hitbox's.</summary>
        public float Scale;
        /// <summary>How far in from the sides and top the hard hurtbox is.</summary>
        public float Inset;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("mode")) Mode = node["mode"].Text;
            if (node.Has("scale")) Scale = (float)node["scale"].Number;
            if (node.Has("inset")) Inset = (float)node["inset"].Number;
        }
    }

    public sealed class EnemiesEntryProbes_Values : Values
    {
        /// <summary>How far ahead of the collider it feels for ground.</summary>
        public float LedgeAhead;
        /// <summary>How far down it feels.</summary>
        public float LedgeDown;
        /// <summary>How far above the feet that starts.</summary>
        public float LedgeLift;
        /// <summary>Thickness of the box that feels for a wall.</summary>
        public float WallThickness;
        /// <summary>Gap between the collider and that box.</summary>
        public float WallClearance;
        /// <summary>How much shorter that box is at the top and at the bottom.</summary>
        public float WallMargin;
        /// <summary>Least time between two turns.</summary>
        public float TurnInterval;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("ledge_ahead")) LedgeAhead = (float)node["ledge_ahead"].Number;
            if (node.Has("ledge_down")) LedgeDown = (float)node["ledge_down"].Number;
            if (node.Has("ledge_lift")) LedgeLift = (float)node["ledge_lift"].Number;
            if (node.Has("wall_thickness")) WallThickness = (float)node["wall_thickness"].Number;
            if (node.Has("wall_clearance")) WallClearance = (float)node["wall_clearance"].Number;
            if (node.Has("wall_margin")) WallMargin = (float)node["wall_margin"].Number;
            if (node.Has("turn_interval")) TurnInterval = (float)node["turn_interval"].Number;
        }
    }

    public sealed class EnemiesEntryBalls_Values : Values
    {
        /// <summary>Speed of a ball, which flies level.</summary>
        public float Speed;
        /// <summary>Radius of a ball.</summary>
        public float Radius;
        /// <summary>A ball ends after this time, or on ground or the hero.</summary>
        public float Life;
        /// <summary>Balls that each cannon has ready.</summary>
        public int Pool;
        /// <summary>The pool may grow to this; beyond it a shot is dropped.</summary>
        public int PoolLimit;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("speed")) Speed = (float)node["speed"].Number;
            if (node.Has("radius")) Radius = (float)node["radius"].Number;
            if (node.Has("life")) Life = (float)node["life"].Number;
            if (node.Has("pool")) Pool = (int)node["pool"].Number;
            if (node.Has("pool_limit")) PoolLimit = (int)node["pool_limit"].Number;
        }
    }

    public sealed class EnemiesEntryFlight_Values : Values
    {
        /// <summary>How far it flies to either side of its post.</summary>
        public float Patrol;
        /// <summary>How far it bobs up and down.</summary>
        public float Bob;
        /// <summary>The bob is sin(this × time).</summary>
        public float BobRate;
        /// <summary>Speed straight down.</summary>
        public float DiveSpeed;
        /// <summary>Speed back up.</summary>
        public float ReturnSpeed;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("patrol")) Patrol = (float)node["patrol"].Number;
            if (node.Has("bob")) Bob = (float)node["bob"].Number;
            if (node.Has("bob_rate")) BobRate = (float)node["bob_rate"].Number;
            if (node.Has("dive_speed")) DiveSpeed = (float)node["dive_speed"].Number;
            if (node.Has("return_speed")) ReturnSpeed = (float)node["return_speed"].Number;
        }
    }

    public sealed class EnemiesEntryLook_Values : Values
    {
        /// <summary>A PNG, a sprite sheet or a glTF model. With none, the built-in look is used.</summary>
        public string File;
        /// <summary>Width of the picture, of one cell, or of the model.</summary>
        public float Size;
        /// <summary>Size of a sheet's cells; 0 uses the whole picture.</summary>
        public float[] Cell;
        /// <summary>The state that each row of the sheet shows, with commas between. Empty uses the usual order.</summary>
        public string Rows;
        /// <summary>The point of the picture that stands at the object's position.</summary>
        public string Pivot;
        /// <summary>Cells shown a second.</summary>
        public float FrameRate;
        /// <summary>Keep pixels sharp in place of smoothing them.</summary>
        public bool Sharp;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("file")) File = node["file"].Text;
            if (node.Has("size")) Size = (float)node["size"].Number;
            if (node.Has("cell")) Cell = node["cell"].Floats();
            if (node.Has("rows")) Rows = node["rows"].Text;
            if (node.Has("pivot")) Pivot = node["pivot"].Text;
            if (node.Has("frame_rate")) FrameRate = (float)node["frame_rate"].Number;
            if (node.Has("sharp")) Sharp = node["sharp"].Switch;
        }
    }

    public sealed class EnemiesEntry_Values : Values
    {
        /// <summary>What it does.</summary>
        public string Behaviour;
        /// <summary>Width and height of its hitbox.</summary>
        public float[] Collider;
        /// <summary>The hitbox's centre, from its position, as it faces left.</summary>
        public float[] ColliderOffset;
        /// <summary>Height cut off the top of its hurtbox.</summary>
        public float TopCut;
        /// <summary>Speed of its patrol.</summary>
        public float WalkSpeed;
        /// <summary>Speed of a charge.</summary>
        public float ChargeSpeed;
        /// <summary>How far it sees from its collider's centre: ahead, or down for a flyer.</summary>
        public float Sight;
        /// <summary>How far up and down a charger or cannon sees.</summary>
        public float SightHeight;
        /// <summary>Warning time before a charge or dive.</summary>
        public float Telegraph;
        /// <summary>Time that a charger is stunned by a wall.</summary>
        public float Stun;
        /// <summary>Least time from one attack to the next.</summary>
        public float Cooldown;
        /// <summary>Where a cannon's balls start, from its position, as it faces left.</summary>
        public float[] Muzzle;
        /// <summary>The hero's upward speed after a stomp.</summary>
        public float StompBounce;
        /// <summary>It can be stomped only while stunned; otherwise the hero dies.</summary>
        public bool StompNeedsStun;
        /// <summary>Time from its death until it is gone.</summary>
        public float VanishTime;
        /// <summary>Colour of the built-in look.</summary>
        public Colour Colour;
        /// <summary>Plays when it sees the hero.</summary>
        public string TelegraphCue;
        /// <summary>Plays when it charges, fires or dives.</summary>
        public string AttackCue;
        /// <summary>Plays when it hits a wall.</summary>
        public string StunCue;
        /// <summary>Plays when it is stomped.</summary>
        public string DeathCue;
        /// <summary>How a walker or charger feels for ledges and walls.</summary>
        public readonly EnemiesEntryProbes_Values Probes = new EnemiesEntryProbes_Values();
        /// <summary>What a cannon fires.</summary>
        public readonly EnemiesEntryBalls_Values Balls = new EnemiesEntryBalls_Values();
        /// <summary>How a flyer moves.</summary>
        public readonly EnemiesEntryFlight_Values Flight = new EnemiesEntryFlight_Values();
        /// <summary>Your own sprite sheet, facing left. The usual rows are patrol, telegraph, attack, stunned, return, dead.</summary>
        public readonly EnemiesEntryLook_Values Look = new EnemiesEntryLook_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("behaviour")) Behaviour = node["behaviour"].Text;
            if (node.Has("collider")) Collider = node["collider"].Floats();
            if (node.Has("collider_offset")) ColliderOffset = node["collider_offset"].Floats();
            if (node.Has("top_cut")) TopCut = (float)node["top_cut"].Number;
            if (node.Has("walk_speed")) WalkSpeed = (float)node["walk_speed"].Number;
            if (node.Has("charge_speed")) ChargeSpeed = (float)node["charge_speed"].Number;
            if (node.Has("sight")) Sight = (float)node["sight"].Number;
            if (node.Has("sight_height")) SightHeight = (float)node["sight_height"].Number;
            if (node.Has("telegraph")) Telegraph = (float)node["telegraph"].Number;
            if (node.Has("stun")) Stun = (float)node["stun"].Number;
            if (node.Has("cooldown")) Cooldown = (float)node["cooldown"].Number;
            if (node.Has("muzzle")) Muzzle = node["muzzle"].Floats();
            if (node.Has("stomp_bounce")) StompBounce = (float)node["stomp_bounce"].Number;
            if (node.Has("stomp_needs_stun")) StompNeedsStun = node["stomp_needs_stun"].Switch;
            if (node.Has("vanish_time")) VanishTime = (float)node["vanish_time"].Number;
            if (node.Has("colour")) Colour = node["colour"].Colour();
            if (node.Has("telegraph_cue")) TelegraphCue = node["telegraph_cue"].Text;
            if (node.Has("attack_cue")) AttackCue = node["attack_cue"].Text;
            if (node.Has("stun_cue")) StunCue = node["stun_cue"].Text;
            if (node.Has("death_cue")) DeathCue = node["death_cue"].Text;
            if (node.Has("probes")) Probes.Read(node["probes"], tables);
            if (node.Has("balls")) Balls.Read(node["balls"], tables);
            if (node.Has("flight")) Flight.Read(node["flight"], tables);
            if (node.Has("look")) Look.Read(node["look"], tables);
        }
    }

    public sealed class Enemies_Values : Values
    {
        public readonly EnemiesEntry_Values One = new EnemiesEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("one")) One.Read(node["one"], tables);
        }
    }

    public sealed class Levels_Values : Values
    {

        public override void Read(Node node, Node tables)
        {
        }
    }

    public sealed class Hud_Values : Values
    {
        /// <summary>The bitmap font of counters, bars and buttons.</summary>
        public string Font;
        /// <summary>3,120 as 3.12a or as 3.12K.</summary>
        public string Numbers;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("font")) Font = node["font"].Text;
            if (node.Has("numbers")) Numbers = node["numbers"].Text;
        }
    }

    public sealed class ScenesEntryStandInsEntryLook_Values : Values
    {
        /// <summary>A PNG, a sprite sheet or a glTF model. With none, the built-in look is used.</summary>
        public string File;
        /// <summary>Width of the picture, of one cell, or of the model.</summary>
        public float Size;
        /// <summary>Size of a sheet's cells; 0 uses the whole picture.</summary>
        public float[] Cell;
        /// <summary>The state that each row of the sheet shows, with commas between. Empty uses the usual order.</summary>
        public string Rows;
        /// <summary>The point of the picture that stands at the object's position.</summary>
        public string Pivot;
        /// <summary>Cells shown a second.</summary>
        public float FrameRate;
        /// <summary>Keep pixels sharp in place of smoothing them.</summary>
        public bool Sharp;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("file")) File = node["file"].Text;
            if (node.Has("size")) Size = (float)node["size"].Number;
            if (node.Has("cell")) Cell = node["cell"].Floats();
            if (node.Has("rows")) Rows = node["rows"].Text;
            if (node.Has("pivot")) Pivot = node["pivot"].Text;
            if (node.Has("frame_rate")) FrameRate = (float)node["frame_rate"].Number;
            if (node.Has("sharp")) Sharp = node["sharp"].Switch;
        }
    }

    public sealed class ScenesEntryStandInsEntryScheduleEntry_Values : Values
    {
        /// <summary>The cue to play.</summary>
        public string Cue;
        /// <summary>When it first plays.</summary>
        public float At;
        /// <summary>Time until it plays again; 0 for once only.</summary>
        public float Every;
        /// <summary>Scales every step of the cue.</summary>
        public float Strength;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("cue")) Cue = node["cue"].Text;
            if (node.Has("at")) At = (float)node["at"].Number;
            if (node.Has("every")) Every = (float)node["every"].Number;
            if (node.Has("strength")) Strength = (float)node["strength"].Number;
        }
    }

    public sealed class ScenesEntryStandInsEntrySchedule_Values : Values
    {
        public readonly ScenesEntryStandInsEntryScheduleEntry_Values Beat = new ScenesEntryStandInsEntryScheduleEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("beat")) Beat.Read(node["beat"], tables);
        }
    }

    public sealed class ScenesEntryStandInsEntryDrives_Values : Values
    {

        public override void Read(Node node, Node tables)
        {
        }
    }

    public sealed class ScenesEntryStandInsEntry_Values : Values
    {
        /// <summary>Its built-in look.</summary>
        public string Shape;
        /// <summary>Where it stands.</summary>
        public float[] Position;
        /// <summary>Colour of the built-in look.</summary>
        public Colour Colour;
        /// <summary>Plays on it when it is clicked.</summary>
        public string ClickCue;
        /// <summary>Your own art for it.</summary>
        public readonly ScenesEntryStandInsEntryLook_Values Look = new ScenesEntryStandInsEntryLook_Values();
        /// <summary>Cues that play on it at set times.</summary>
        public readonly ScenesEntryStandInsEntrySchedule_Values Schedule = new ScenesEntryStandInsEntrySchedule_Values();
        /// <summary>Free curves that move it.</summary>
        public readonly ScenesEntryStandInsEntryDrives_Values Drives = new ScenesEntryStandInsEntryDrives_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("shape")) Shape = node["shape"].Text;
            if (node.Has("position")) Position = node["position"].Floats();
            if (node.Has("colour")) Colour = node["colour"].Colour();
            if (node.Has("click_cue")) ClickCue = node["click_cue"].Text;
            if (node.Has("look")) Look.Read(node["look"], tables);
            if (node.Has("schedule")) Schedule.Read(node["schedule"], tables);
            if (node.Has("drives")) Drives.Read(node["drives"], tables);
        }
    }

    public sealed class ScenesEntryStandIns_Values : Values
    {
        public readonly ScenesEntryStandInsEntry_Values Slime = new ScenesEntryStandInsEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("slime")) Slime.Read(node["slime"], tables);
        }
    }

    public sealed class ScenesEntry_Values : Values
    {
        /// <summary>Length of the scene.</summary>
        public float Seconds;
        /// <summary>Look straight on, as in a 2D game, or through the preset's camera.</summary>
        public string View;
        /// <summary>Height of what the camera sees.</summary>
        public float ViewHeight;
        /// <summary>A picture behind everything, such as a screenshot of your game.</summary>
        public string Backdrop;
        /// <summary>The number that floating text shows.</summary>
        public double Amount;
        /// <summary>Things to play cues on.</summary>
        public readonly ScenesEntryStandIns_Values StandIns = new ScenesEntryStandIns_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("seconds")) Seconds = (float)node["seconds"].Number;
            if (node.Has("view")) View = node["view"].Text;
            if (node.Has("view_height")) ViewHeight = (float)node["view_height"].Number;
            if (node.Has("backdrop")) Backdrop = node["backdrop"].Text;
            if (node.Has("amount")) Amount = node["amount"].Number;
            if (node.Has("stand_ins")) StandIns.Read(node["stand_ins"], tables);
        }
    }

    public sealed class Scenes_Values : Values
    {
        public readonly ScenesEntry_Values Stage = new ScenesEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("stage")) Stage.Read(node["stage"], tables);
        }
    }

    public sealed class Curves_Values : Values
    {
        public Table BigHit;
        public Table BigHit_2;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("big hit")) BigHit = TableOf(node["big hit"], tables);
            if (node.Has("big_hit")) BigHit_2 = TableOf(node["big_hit"], tables);
        }
    }

    public sealed class CustomEntry_Values : Values
    {
        /// <summary>A number, a switch or a colour.</summary>
        public double Value;
        /// <summary>The least that a number may be.</summary>
        public double Min;
        /// <summary>The most that a number may be.</summary>
        public double Max;
        /// <summary>Shown after the number.</summary>
        public string Unit;
        /// <summary>What it does in your game.</summary>
        public string Help;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("value")) Value = node["value"].Number;
            if (node.Has("min")) Min = node["min"].Number;
            if (node.Has("max")) Max = node["max"].Number;
            if (node.Has("unit")) Unit = node["unit"].Text;
            if (node.Has("help")) Help = node["help"].Text;
        }
    }

    public sealed class Custom_Values : Values
    {
        public readonly CustomEntry_Values Speed = new CustomEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("speed")) Speed.Read(node["speed"], tables);
        }
    }

    public sealed class BudgetsEntry_Values : Values
    {
        /// <summary>The scene to play, such as range.</summary>
        public string Scene;
        /// <summary>The measure, such as peak_recoil.</summary>
        public string Measure;
        /// <summary>The least that the measure may be.</summary>
        public double Min;
        /// <summary>The most that the measure may be.</summary>
        public double Max;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("scene")) Scene = node["scene"].Text;
            if (node.Has("measure")) Measure = node["measure"].Text;
            if (node.Has("min")) Min = node["min"].Number;
            if (node.Has("max")) Max = node["max"].Number;
        }
    }

    public sealed class Budgets_Values : Values
    {
        public readonly BudgetsEntry_Values Texts = new BudgetsEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("texts")) Texts.Read(node["texts"], tables);
        }
    }

    public sealed class WaiversEntry_Values : Values
    {
        /// <summary>The name of the finding's rule, such as unused_entry.</summary>
        public string Rule;
        /// <summary>Covers findings at or inside this path; empty covers all.</summary>
        public string Path;
        /// <summary>Why the finding is acceptable. With none, nothing is waived.</summary>
        public string Reason;

        public override void Read(Node node, Node tables)
        {
            if (node.Has("rule")) Rule = node["rule"].Text;
            if (node.Has("path")) Path = node["path"].Text;
            if (node.Has("reason")) Reason = node["reason"].Text;
        }
    }

    public sealed class Waivers_Values : Values
    {
        public readonly WaiversEntry_Values Spare = new WaiversEntry_Values();

        public override void Read(Node node, Node tables)
        {
            if (node.Has("spare")) Spare.Read(node["spare"], tables);
        }
    }
}
