#pragma once

#include "feelsmith/scenes/script.h"

namespace feelsmith {

/// A level with a hero, whom a script steers until the player presses a key.
class LevelScript : public Script {
public:
    void direct(Stage stage, bool byHand) override;
    void take(Stage stage, const Input& input) override;
    void react(Stage stage) override;
    Framing framing(const Cast& /*cast*/) const override { return {m_viewSize, true}; }
    std::vector<std::pair<std::string, Handle>> names(const Cast& /*cast*/) const override {
        return {{"hero", subject}};
    }
    void draw(const World& world, const Cast& cast, Painter& painter) const override;

protected:
    virtual void steer(Stage stage, Controls& controls) = 0;

    /// Without `follows`, the camera frames the hero's start and the first enemy together.
    void load(Stage stage, Vec2 viewSize, bool follows = false);
    void shiftView(float sideways) { m_fixedView.x += sideways; }
    void followHero() { m_follows = true; }

private:
    Vec2 m_viewSize;
    Vec3 m_fixedView;
    Sightline m_sightline;
    bool m_follows = false;
    float m_left = 0; ///< How far each way is pushed.
    float m_right = 0;
    bool m_jump = false;
};

} // namespace feelsmith
