<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.wayslice</groupId>
    <artifactId>wayslice-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>wayslice-bundles</artifactId>
  <packaging>pom</packaging>
  <name>Wayslice bundles</name>

  <modules>
    <module>api</module>
    <module>testkit</module>
    <module>grid</module>
    <module>cell-search</module>
    <module>corner-graph</module>
    <module>text</module>
    <module>drawing</module>
    <module>pngj</module>
    <module>twelvemonkeys</module>
    <module>options</module>
    <module>engine</module>
    <module>heuristics</module>
    <module>loader-image</module>
    <module>loader-text</module>
    <module>loader-ros</module>
    <module>search-dijkstra</module>
    <module>search-astar</module>
    <module>search-sliced</module>
    <module>search-jps</module>
    <module>search-hierarchy</module>
    <module>search-anyangle</module>
    <module>coverage</module>
    <module>scenes</module>
    <module>render-image</module>
    <module>render-text</module>
    <module>render-web</module>
    <module>loader-raster</module>
    <module>distances</module>
    <module>tours</module>
    <module>render-gis</module>
    <module>shell</module>
    <module>web</module>
  </modules>

  <profiles>
    <profile>
      <id>thorough</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <version>3.3.1</version>
            <executions>
              <execution>
                <phase>verify</phase>
                <goals>
                  <goal>jar-no-fork</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.11.2</version>
            <configuration>
              <doclint>all,-missing</doclint>
              <quiet>true</quiet>
              <detectOfflineLinks>false</detectOfflineLinks>
              <!-- The jars are automatic modules, which Javadoc would otherwise take for named ones. -->
              <legacyMode>true</legacyMode>
              <additionalJOption>-J-XX:TieredStopAtLevel=1</additionalJOption>
            </configuration>
            <executions>
              <execution>
                <phase>verify</phase>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
